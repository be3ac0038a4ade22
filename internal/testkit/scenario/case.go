// Package scenario runs requests with known answers against a running Paravent,
// through its real ports, so the same files can test any deployment.
package scenario

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v3"
)

// Case is one request, and either a part of its answer or its refusal.
type Case struct {
	Name  string   `json:"name"`
	Rules []string `json:"rules"` // the ids of the rules that it tests
	// Route is a path, led by the HTTP method if that is not POST.
	Route string `json:"route"`
	// Request is the body. The text "$label.a.b" stands for that part of an earlier answer.
	Request any `json:"request"`
	// Expect is a part of the answer. Lists match in full length, numbers to 1e-9, and null means absent.
	Expect   any       `json:"expect"`
	Steps    []string  `json:"steps"`    // keys that the working must hold
	As       string    `json:"as"`       // the label of its answer, for later cases in the file
	Refused  string    `json:"refused"`  // a gRPC code, such as "INVALID_ARGUMENT"
	Mentions oneOrMore `json:"mentions"` // texts that the refusal must hold, in any letter case
}

// File is a run of cases, in which later ones may build on earlier ones.
type File struct {
	Name  string
	Cases []Case
}

// Load reads every scenario file of a folder: YAML lists, and JSON Lines.
func Load(t testing.TB, dir string) []File {
	t.Helper()
	entries, err := os.ReadDir(dir)
	require.NoError(t, err)
	var files []File
	for _, entry := range entries {
		if extension := filepath.Ext(entry.Name()); extension == ".yaml" || extension == ".jsonl" {
			cases, err := read(filepath.Join(dir, entry.Name()))
			require.NoError(t, err, entry.Name())
			require.NotEmpty(t, cases, entry.Name())
			files = append(files, File{Name: entry.Name(), Cases: cases})
		}
	}
	require.NotEmpty(t, files, "no scenario in %s", dir)
	return files
}

func read(path string) ([]Case, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	if filepath.Ext(path) == ".yaml" {
		data, err = yamlToJSONLines(data)
		if err != nil {
			return nil, err
		}
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	var cases []Case
	for decoder.More() {
		var c Case
		if err := decoder.Decode(&c); err != nil {
			return nil, fmt.Errorf("case %d: %w", len(cases)+1, err)
		}
		if (c.Expect == nil && c.Steps == nil) == (c.Refused == "") {
			return nil, fmt.Errorf("case %q: give either what to expect or a refusal", c.Name)
		}
		cases = append(cases, c)
	}
	return cases, nil
}

func yamlToJSONLines(data []byte) ([]byte, error) {
	var items []any
	if err := yaml.Unmarshal(data, &items); err != nil {
		return nil, err
	}
	var lines bytes.Buffer
	for _, item := range items {
		if err := json.NewEncoder(&lines).Encode(item); err != nil {
			return nil, err
		}
	}
	return lines.Bytes(), nil
}

func (c Case) target() (verb, path string) {
	if verb, path, found := strings.Cut(c.Route, " "); found {
		return verb, path
	}
	return http.MethodPost, c.Route
}

type oneOrMore []string

func (o *oneOrMore) UnmarshalJSON(data []byte) error {
	var value any
	if err := json.Unmarshal(data, &value); err != nil {
		return err
	}
	items, isList := value.([]any)
	if !isList {
		items = []any{value}
	}
	for _, item := range items {
		*o = append(*o, fmt.Sprint(item))
	}
	return nil
}
