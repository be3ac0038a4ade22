package conformance

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/paravent-rpg/paravent/internal/texts"
)

// keyPosition tells, for each function that takes a text's key, which argument that is.
var keyPosition = map[string]int{
	"explain.Say": 0, "explain.Term": 1, "fault.New": 1, "fault.At": 2, "fault.Invalid": 1, "fault.Forbidden": 1,
	"Note": 1, "Figure": 2, "Bonus": 2, "Conclude": 0,
}

// CheckTexts fails if the source below dirs names a text that the catalog lacks,
// or leaves one of its placeholders unfilled, or if the catalog has a text of
// its own that the source never names. A catalog only loads with both languages.
func CheckTexts(t *testing.T, catalog *texts.Catalog, dirs ...string) {
	t.Helper()
	positions := token.NewFileSet()
	literals := map[string]bool{}
	for _, file := range parseSource(t, positions, dirs) {
		for node := range ast.Preorder(file) {
			if text, ok := literal(node); ok {
				literals[text] = true
			} else if call, ok := node.(*ast.CallExpr); ok {
				checkPhrase(t, catalog, call, positions.Position(call.Pos()))
			}
		}
	}
	for key := range catalog.Templates(texts.English) {
		if _, shared := texts.Shared().Placeholders(key); !shared || catalog == texts.Shared() {
			assert.True(t, isNamed(key, literals), "nothing uses the text %q", key)
		}
	}
}

// isNamed also accepts a key that the source builds around one of its dots.
func isNamed(key string, literals map[string]bool) bool {
	if summary, ok := strings.CutSuffix(key, ".withheld"); ok && isNamed(summary, literals) { // for a campaign that hides a threshold
		return true
	}
	if purpose, ok := strings.CutPrefix(key, "purpose."); ok && literals[purpose] {
		return true
	}
	for i, r := range key {
		if r == '.' && (literals[key[:i+1]] || literals[key[i:]]) {
			return true
		}
	}
	return literals[key]
}

func parseSource(t *testing.T, positions *token.FileSet, dirs []string) []*ast.File {
	var files []*ast.File
	for _, dir := range dirs {
		require.NoError(t, filepath.WalkDir(dir, func(path string, _ fs.DirEntry, err error) error {
			if err != nil || filepath.Ext(path) != ".go" || strings.HasSuffix(path, "_test.go") {
				return err
			}
			file, err := parser.ParseFile(positions, path, nil, parser.SkipObjectResolution)
			files = append(files, file)
			return err
		}))
	}
	return files
}

func checkPhrase(t *testing.T, catalog *texts.Catalog, call *ast.CallExpr, where token.Position) {
	qualified, name := calleeOf(call)
	at, takesKey := keyPosition[qualified]
	if !takesKey {
		at, takesKey = keyPosition[name]
	}
	if !takesKey || at >= len(call.Args) {
		return
	}
	key, ok := literal(call.Args[at])
	if !ok {
		return
	}
	needed, exists := catalog.Placeholders(key)
	assert.True(t, exists, "%s: no text has the key %q", where, key)
	given, allKnown := placeholdersIn(call.Args[at+1:])
	if name == "Figure" || name == "Bonus" {
		given = append(given, "value")
	}
	missing := slices.DeleteFunc(needed, func(placeholder string) bool { return slices.Contains(given, placeholder) })
	assert.True(t, len(missing) == 0 || !allKnown, "%s: the text %q also needs %v", where, key, missing)
}

// placeholdersIn reads arguments such as explain.Int("hits", n). Variables hide theirs.
func placeholdersIn(args []ast.Expr) (names []string, allKnown bool) {
	for _, arg := range args {
		call, ok := arg.(*ast.CallExpr)
		if !ok || len(call.Args) == 0 {
			return nil, false
		}
		qualified, _ := calleeOf(call)
		name, ok := literal(call.Args[0])
		if !ok || !strings.HasPrefix(qualified, "explain.") {
			return nil, false
		}
		names = append(names, name)
	}
	return names, true
}

func calleeOf(call *ast.CallExpr) (qualified, name string) {
	selector, ok := call.Fun.(*ast.SelectorExpr)
	if !ok {
		return "", ""
	}
	if owner, ok := selector.X.(*ast.Ident); ok {
		qualified = owner.Name + "." + selector.Sel.Name
	}
	return qualified, selector.Sel.Name
}

func literal(node ast.Node) (string, bool) {
	basic, ok := node.(*ast.BasicLit)
	if !ok || basic.Kind != token.STRING {
		return "", false
	}
	text, err := strconv.Unquote(basic.Value)
	return text, err == nil
}
