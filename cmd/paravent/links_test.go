package main

import (
	"io/fs"
	"net/url"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/text"
)

var (
	notInAnchors = regexp.MustCompile(`[^\pL\d _-]`)
	htmlTarget   = regexp.MustCompile(`<(?:img|a) [^>]*\b(?:src|href)="([^"]*)"`)
	citedPage    = regexp.MustCompile(`\bdocs/[a-z/-]+\.md\b`)
)

func TestEveryLinkOfTheManualLeadsSomewhere(t *testing.T) {
	pages := readPages(t)
	for name, page := range pages {
		for _, link := range page.links {
			if _, err := fs.Stat(os.DirFS(repository), link.Path); err != nil {
				t.Errorf("%s: %v", name, err)
			} else if link.Fragment != "" {
				assert.Contains(t, pages[link.Path].anchors, link.Fragment, "%s links to %s", name, link)
			}
		}
	}
}

func TestEveryPageOfTheManualIsReachedFromTheReadme(t *testing.T) {
	pages := readPages(t)
	reached := []string{"README.md"}
	for i := 0; i < len(reached); i++ {
		for _, link := range pages[reached[i]].links {
			if !slices.Contains(reached, link.Path) {
				reached = append(reached, link.Path)
			}
		}
	}
	for name := range pages {
		if strings.HasPrefix(name, "docs/") {
			assert.True(t, slices.Contains(reached, name), name)
		}
	}
}

func TestEveryPageThatTheSourceCitesExists(t *testing.T) {
	for _, name := range filesOfType(t, ".go", ".js", ".proto", ".yaml") {
		for _, cited := range citedPage.FindAllString(read(t, path.Join(repository, name)), -1) {
			assert.FileExists(t, path.Join(repository, cited), name)
		}
	}
}

// markdownPage is the anchors that GitHub gives a page, and its links within the repository, with paths from the root.
type markdownPage struct {
	anchors []string
	links   []*url.URL
}

func readPages(t *testing.T) map[string]markdownPage {
	pages := map[string]markdownPage{}
	for _, name := range filesOfType(t, ".md") {
		anchors, targets := parseMarkdown(t, []byte(read(t, path.Join(repository, name))))
		page := markdownPage{anchors: anchors}
		for _, target := range targets {
			link, err := url.Parse(target)
			require.NoError(t, err, name)
			switch {
			case link.IsAbs():
				continue
			case link.Path == "":
				link.Path = name
			default:
				link.Path = path.Join(path.Dir(name), link.Path)
			}
			page.links = append(page.links, link)
		}
		pages[name] = page
	}
	return pages
}

func parseMarkdown(t *testing.T, source []byte) (anchors, targets []string) {
	document := goldmark.New(goldmark.WithExtensions(extension.Table)).Parser().Parse(text.NewReader(source))
	require.NoError(t, ast.Walk(document, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if !entering {
			return ast.WalkContinue, nil
		}
		switch node := node.(type) {
		case *ast.Heading:
			title := strings.ToLower(string(node.Lines().Value(source)))
			anchors = append(anchors, strings.ReplaceAll(notInAnchors.ReplaceAllString(title, ""), " ", "-"))
		case *ast.Link:
			targets = append(targets, string(node.Destination))
		case *ast.Image:
			targets = append(targets, string(node.Destination))
		}
		return ast.WalkContinue, nil
	}))
	for _, found := range htmlTarget.FindAllSubmatch(source, -1) {
		targets = append(targets, string(found[1]))
	}
	return anchors, targets
}

// filesOfType lists the repository's files by extension, without hidden folders and the output of builds.
func filesOfType(t *testing.T, extensions ...string) []string {
	var names []string
	require.NoError(t, fs.WalkDir(os.DirFS(repository), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && name != "." && (strings.HasPrefix(entry.Name(), ".") || name == "bin" || name == "dist"):
			return fs.SkipDir
		case slices.Contains(extensions, path.Ext(name)):
			names = append(names, name)
		}
		return nil
	}))
	require.NotEmpty(t, names)
	return names
}
