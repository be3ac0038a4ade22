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
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"github.com/paravent-rpg/paravent/docs/rules"
)

const rulePage = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Rules: %[1]s · Paravent</title>
<link rel="icon" href="../icon.svg">
<link rel="stylesheet" href="../css/base.css">
<link rel="stylesheet" href="../css/prose.css">
<body data-game="%[1]s">
<main class="prose">
<nav><a href="../../#/%[1]s">← Paravent</a></nav>
%[2]s</main>
`

var ruleID = regexp.MustCompile(`^[A-Z]+-\d+`)

// rulePages renders each game's rule page, by its route.
func rulePages() (map[string][]byte, error) {
	names, err := fs.Glob(rules.Pages, "*.md")
	if err != nil {
		return nil, err
	}
	pages := map[string][]byte{}
	for _, name := range names {
		source, err := rules.Pages.ReadFile(name)
		if err != nil {
			return nil, err
		}
		body, err := render(source)
		if err != nil {
			return nil, fmt.Errorf("render %s: %w", name, err)
		}
		game := strings.TrimSuffix(name, ".md")
		pages["/console/rules/"+game] = fmt.Appendf(nil, rulePage, html.EscapeString(game), body)
	}
	return pages, nil
}

func render(source []byte) ([]byte, error) {
	markdown := goldmark.New(
		goldmark.WithExtensions(extension.NewTable(extension.WithTableCellAlignMethod(extension.TableCellAlignAttribute))),
		goldmark.WithParserOptions(parser.WithAutoHeadingID()),
	)
	document := markdown.Parser().Parse(text.NewReader(source))
	var links []*ast.Link
	err := ast.Walk(document, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if link, ok := node.(*ast.Link); ok && entering {
			links = append(links, link)
		}
		if heading, ok := node.(*ast.Heading); ok && entering {
			anchor(heading, ruleID.Find(heading.Lines().Value(source)))
		}
		return ast.WalkContinue, nil
	})
	if err != nil {
		return nil, err
	}
	for _, link := range links {
		relink(link)
	}
	var body bytes.Buffer
	err = markdown.Renderer().Render(&body, source, document)
	return body.Bytes(), err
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
func relink(link *ast.Link) {
	file, fragment, _ := strings.Cut(string(link.Destination), "#")
	if file == "" || strings.Contains(file, "://") {
		return
	}
	if _, err := fs.Stat(rules.Pages, path.Clean(file)); err == nil {
		link.Destination = []byte(strings.TrimSuffix(file, ".md") + "#" + fragment)
		return
	}
	parent := link.Parent()
	for link.HasChildren() {
		parent.InsertBefore(parent, link, link.FirstChild())
	}
	parent.RemoveChild(parent, link)
}
