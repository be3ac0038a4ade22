package packs

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
	"github.com/paravent-rpg/paravent/internal/protoio/lenient"
	"github.com/paravent-rpg/paravent/internal/protoio/validation"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/texts"
)

// file is a pack file whose rules have not been decoded yet.
type file struct {
	path      string
	builtIn   bool
	header    *commonv1.PackHeader
	top, body *lenient.Node
}

// readFiles returns the built-in packs, then those of the operator's folder, for one game.
func (s *Set[M, R]) readFiles(dir string) ([]*file, error) {
	builtIn, err := s.readFolder(s.BuiltIn, "packs", "packs")
	for _, f := range builtIn {
		f.builtIn = true
	}
	if err != nil || dir == "" {
		return builtIn, err
	}
	added, err := s.readFolder(os.DirFS(dir), ".", dir)
	return append(builtIn, added...), err
}

func (s *Set[M, R]) readFolder(folder fs.FS, root, shownAs string) ([]*file, error) {
	entries, err := fs.ReadDir(folder, root)
	if err != nil {
		return nil, fmt.Errorf("read packs in %s: %w", shownAs, cmp.Or(errors.Unwrap(err), err))
	}
	var files []*file
	for _, entry := range entries {
		name, extension := entry.Name(), path.Ext(entry.Name())
		if strings.HasPrefix(name, ".") || !slices.Contains([]string{".yaml", ".yml", ".json"}, strings.ToLower(extension)) {
			continue
		}
		f := &file{path: filepath.Join(shownAs, name)}
		data, err := fs.ReadFile(folder, path.Join(root, name))
		if err == nil {
			err = f.parse(data)
		}
		if err != nil {
			return nil, f.explain(err, f.top, s.Texts)
		}
		f.header.Name = cmp.Or(strings.TrimSpace(f.header.GetName()), strings.TrimSuffix(name, extension))
		if f.header.GetGame() == s.Game {
			files = append(files, f)
		}
	}
	return files, nil
}

func (f *file) parse(data []byte) error {
	top, err := lenient.ParseYAML(data)
	if err != nil {
		return err
	}
	f.top = top
	f.body = top.Take("rules")
	f.header = &commonv1.PackHeader{}
	if again := f.top.Take("rules").Line(""); again > 0 {
		cause := fault.Cause{Field: "rules", Line: again, Phrase: explain.Say("field.given_twice")}
		return &fault.Error{Reason: fault.InvalidField, Causes: []fault.Cause{cause}}
	}
	if err := f.top.Decode(f.header); err != nil {
		return err
	}
	return validation.Check(f.header)
}

// explain words each cause of an error as "file:line: field: why". Field paths start at root.
func (f *file) explain(err error, root *lenient.Node, catalog *texts.Catalog) error {
	refusal, ok := errors.AsType[*fault.Error](err)
	if !ok {
		return fmt.Errorf("%s: %w", f.path, err)
	}
	var errs []error
	for _, cause := range refusal.Causes {
		place := f.path
		line := cause.Line
		if line == 0 && root != nil {
			line = root.Line(cause.Field)
		}
		if line > 0 {
			place = fmt.Sprintf("%s:%d", f.path, line)
		}
		errs = append(errs, fmt.Errorf("%s: %s", place, catalog.WordCause(texts.English, cause)))
	}
	return errors.Join(errs...)
}
