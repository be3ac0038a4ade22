package verify

import (
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"sync"

	"github.com/paravent-rpg/paravent/internal/texts"
)

// releaseFiles holds, for each release, what its logs can contain and later releases may have changed. A file gives the
// format that it wrote, the digests of each game's built-in packs, and the texts that differ from those of the files before it.
//
//go:embed releases/*.json
var releaseFiles embed.FS

type wordingKey struct {
	format int32
	game   string
	lang   texts.Language
}

// history is what all the releases have had.
type history struct {
	packs    map[string]bool // by digest
	wordings map[wordingKey][]*texts.Catalog
}

var releases = sync.OnceValues(func() (*history, error) {
	names, err := fs.Glob(releaseFiles, "releases/*.json")
	if err != nil {
		return nil, err
	}
	h := &history{packs: map[string]bool{}, wordings: map[wordingKey][]*texts.Catalog{}}
	templates := map[wordingKey]map[string]string{}
	for _, name := range names {
		if err := h.add(name, templates); err != nil {
			return nil, fmt.Errorf("read %s: %w", name, err)
		}
	}
	return h, nil
})

// add reads one release, and takes templates from the wording of the one before to its own.
func (h *history) add(name string, templates map[wordingKey]map[string]string) error {
	data, err := releaseFiles.ReadFile(name)
	if err != nil {
		return err
	}
	var file struct {
		Format int32
		Games  map[string]struct {
			Packs []string
			Texts map[string]map[string]string // by language and key
		}
	}
	if err := json.Unmarshal(data, &file); err != nil {
		return err
	}
	for game, release := range file.Games {
		for _, digest := range release.Packs {
			h.packs[digest] = true
		}
		for code, changed := range release.Texts {
			lang, _ := texts.ParseLanguage(code)
			key := wordingKey{game: game, lang: lang}
			if templates[key] == nil {
				templates[key] = map[string]string{}
			}
			maps.Copy(templates[key], changed)
			catalog, err := texts.FromTemplates(lang, templates[key])
			if err != nil {
				return err
			}
			key.format = file.Format
			h.wordings[key] = append(h.wordings[key], catalog)
		}
	}
	return nil
}
