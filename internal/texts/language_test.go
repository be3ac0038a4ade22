package texts_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/paravent-rpg/paravent/internal/texts"
)

func TestAnUnknownTagHidesNoOther(t *testing.T) {
	for header, want := range map[string]texts.Language{
		"fr,zz;q=0.5": texts.French, "zz, fr;q=0.5": texts.French, "en;q=high,fr": texts.French, "en;q=0.1,!,fr_BE;q=0.2": texts.French,
		"zz,en,fr": texts.English, "zz,fr;q=0": texts.English,
	} {
		assert.Equal(t, want, texts.Negotiate(header), header)
	}
	assert.Equal(t, texts.French, texts.Negotiate("de", "fr;q=0.5"), "a header on two lines")
}
