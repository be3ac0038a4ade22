// Package texts words phrases in English and French.
//
// Texts live in YAML files that give each key both wordings side by side:
//
//	hits:
//	  en: "{count} {count|hit|hits}"
//	  fr: "{count} succès"
package texts

import (
	"cmp"
	"embed"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"sync"

	"go.yaml.in/yaml/v3"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
)

// Unworded marks the place of a text or a value that is missing, which is a bug.
const Unworded = "⁇"

//go:embed texts/*.yaml
var sharedFiles embed.FS

// Shared returns the texts that every service has, errors for the most part.
var Shared = sync.OnceValue(func() *Catalog {
	c := &Catalog{texts: map[string]wordings{}}
	if err := c.read(sharedFiles); err != nil {
		panic(err) // The files are embedded, so any test would have met this.
	}
	return c
})

type wordings [languageCount]template

// Catalog holds every text of one service.
type Catalog struct {
	texts map[string]wordings
}

// Load adds the files texts/*.yaml to the shared texts. It refuses a text that
// lacks a language, or whose languages differ in their placeholders.
func Load(files fs.FS) (*Catalog, error) {
	c := &Catalog{texts: maps.Clone(Shared().texts)}
	if err := c.read(files); err != nil {
		return nil, err
	}
	return c, nil
}

// FromTemplates rebuilds one language of a catalog from what [Catalog.Templates] returned.
func FromTemplates(lang Language, templates map[string]string) (*Catalog, error) {
	c := &Catalog{texts: make(map[string]wordings, len(templates))}
	for key, source := range templates {
		parsed, err := parseTemplate(source)
		if err != nil {
			return nil, fmt.Errorf("text %s: %w", key, err)
		}
		var text wordings
		text[lang] = parsed
		c.texts[key] = text
	}
	return c, nil
}

func (c *Catalog) read(files fs.FS) error {
	names, err := fs.Glob(files, "texts/*.yaml")
	if err != nil {
		return err
	}
	for _, name := range names {
		data, err := fs.ReadFile(files, name)
		if err != nil {
			return err
		}
		var entries map[string]map[string]string
		if err := yaml.Unmarshal(data, &entries); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		for key, sources := range entries {
			if err := c.add(key, sources); err != nil {
				return fmt.Errorf("%s: text %s: %w", name, key, err)
			}
		}
	}
	return nil
}

func (c *Catalog) add(key string, sources map[string]string) error {
	if _, taken := c.texts[key]; taken {
		return fmt.Errorf("the key %q is taken", key)
	}
	if len(sources) > languageCount {
		return fmt.Errorf("unknown language among %q", slices.Sorted(maps.Keys(sources)))
	}
	var text wordings
	for lang := range Language(languageCount) {
		source := sources[lang.String()]
		if source == "" {
			return fmt.Errorf("no wording in %s", lang)
		}
		parsed, err := parseTemplate(source)
		if err != nil {
			return err
		}
		text[lang] = parsed
		if got, want := text[lang].placeholders(), text[English].placeholders(); !slices.Equal(got, want) {
			return fmt.Errorf("placeholders %v in %s, but %v in %s", got, lang, want, English)
		}
	}
	c.texts[key] = text
	return nil
}

// Templates returns every text of one language, by key.
func (c *Catalog) Templates(lang Language) map[string]string {
	templates := make(map[string]string, len(c.texts))
	for key, text := range c.texts {
		templates[key] = text[lang].source
	}
	return templates
}

// Placeholders returns the names that a text needs, and whether the text exists.
func (c *Catalog) Placeholders(key string) ([]string, bool) {
	text, ok := c.texts[key]
	return text[English].placeholders(), ok
}

// Word returns a phrase in a language.
func (c *Catalog) Word(lang Language, phrase explain.Phrase) string {
	return string(c.Append(make([]byte, 0, 256), lang, phrase))
}

// WordCause returns one cause of a refusal, led by its field or its rule.
func (c *Catalog) WordCause(lang Language, cause fault.Cause) string {
	subject := cmp.Or(string(cause.Rule), cause.Field)
	if subject == "" {
		return c.Word(lang, cause.Phrase)
	}
	return c.Word(lang, explain.Say("error.cause",
		explain.Text("subject", subject), explain.Text("cause", c.Word(lang, cause.Phrase))))
}

// Append appends a phrase in a language to out.
func (c *Catalog) Append(out []byte, lang Language, phrase explain.Phrase) []byte {
	text, ok := c.texts[phrase.Key]
	if !ok {
		return append(append(out, Unworded...), phrase.Key...)
	}
	for i := range text[lang].parts {
		p := &text[lang].parts[i]
		out = append(out, p.literal...)
		at := slices.IndexFunc(phrase.Args, func(arg explain.Arg) bool { return arg.Placeholder == p.placeholder })
		if at < 0 {
			out = append(append(out, Unworded...), p.placeholder...)
			continue
		}
		out = c.appendPart(out, lang, p, &phrase.Args[at])
	}
	return append(out, text[lang].tail...)
}
