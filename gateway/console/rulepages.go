package console

import (
	"bytes"
	"fmt"
	"html"
	"io/fs"
	"path"
	"regexp"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/text"

	"github.com/paravent-rpg/paravent/docs/rules"
)

// rulePage takes the game, the language, the title, the way up to /console, and the body.
const rulePage = `<!doctype html>
<html lang="%[2]s">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>%[3]s · Paravent</title>
<link rel="icon" href="%[4]s/icon.svg">
<link rel="stylesheet" href="%[4]s/css/base.css">
<link rel="stylesheet" href="%[4]s/css/prose.css">
<body data-game="%[1]s">
<main class="prose">
<nav><a href="%[4]s/../#/%[1]s">← Paravent</a></nav>
%[5]s</main>
`

// ruleFolders says where each language has its pages, in [rules.Pages] and under /console/rules alike.
var ruleFolders = []struct{ language, folder, toConsole string }{
	{"en", ".", ".."},
	{"fr", "fr", "../.."},
}

var (
	ruleID      = regexp.MustCompile(`^[A-Z]+-\d+`)
	punctuation = regexp.MustCompile(`[^\pL\d -]`)
)

// rulePages renders each game's rule page in each language, by its route.
func rulePages() (map[string][]byte, error) {
	pages := map[string][]byte{}
	for _, in := range ruleFolders {
		names, err := fs.Glob(rules.Pages, path.Join(in.folder, "*.md"))
		if err != nil {
			return nil, err
		}
		for _, name := range names {
			source, err := rules.Pages.ReadFile(name)
			if err != nil {
				return nil, err
			}
			body, err := render(source, in.folder)
			if err != nil {
				return nil, fmt.Errorf("render %s: %w", name, err)
			}
			route := "/console/rules/" + strings.TrimSuffix(name, ".md")
			title, _, _ := strings.Cut(strings.TrimPrefix(string(source), "# "), "\n")
			pages[route] = fmt.Appendf(nil, rulePage, path.Base(route), in.language, html.EscapeString(title), in.toConsole, body)
		}
	}
	return pages, nil
}

// render turns a page of some folder into HTML.
func render(source []byte, folder string) ([]byte, error) {
	markdown := goldmark.New(
		goldmark.WithExtensions(extension.NewTable(extension.WithTableCellAlignMethod(extension.TableCellAlignAttribute))),
	)
	document := markdown.Parser().Parse(text.NewReader(source))
	var links []*ast.Link
	err := ast.Walk(document, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if link, ok := node.(*ast.Link); ok && entering {
			links = append(links, link)
		}
		if heading, ok := node.(*ast.Heading); ok && entering {
			title := heading.Lines().Value(source)
			heading.SetAttributeString("id", slug(title))
			anchor(heading, ruleID.Find(title))
		}
		return ast.WalkContinue, nil
	})
	if err != nil {
		return nil, err
	}
	for _, link := range links {
		relink(link, folder)
	}
	var body bytes.Buffer
	err = markdown.Renderer().Render(&body, source, document)
	return body.Bytes(), err
}

// slug is the anchor that a heading has on a code host. Goldmark's own would drop accented letters.
func slug(title []byte) []byte {
	return bytes.ReplaceAll(bytes.ToLower(punctuation.ReplaceAll(title, nil)), []byte(" "), []byte("-"))
}

// anchor lets a step link to its rule by the id alone. The heading keeps the anchor that other docs use.
func anchor(heading *ast.Heading, id []byte) {
	if id == nil {
		return
	}
	link := ast.NewLink()
	link.Destination = append([]byte("#"), id...)
	link.SetAttributeString("id", id)
	for heading.HasChildren() {
		link.AppendChild(link, heading.FirstChild())
	}
	heading.AppendChild(heading, link)
}

// relink points a link at another rule page's route, and leaves only the words
// of one to a file of the repository that the binary does not hold.
func relink(link *ast.Link, folder string) {
	file, fragment, _ := strings.Cut(string(link.Destination), "#")
	if file == "" || strings.Contains(file, "://") {
		return
	}
	if _, err := fs.Stat(rules.Pages, path.Join(folder, file)); err == nil {
		link.Destination = []byte(strings.TrimSuffix(file, ".md") + "#" + fragment)
		return
	}
	parent := link.Parent()
	for link.HasChildren() {
		parent.InsertBefore(parent, link, link.FirstChild())
	}
	parent.RemoveChild(parent, link)
}
