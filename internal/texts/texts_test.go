package texts_test

import (
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/testkit/conformance"
	"github.com/paravent-rpg/paravent/internal/texts"
)

func load(yaml string) (*texts.Catalog, error) {
	return texts.Load(fstest.MapFS{"texts/test.yaml": {Data: []byte(yaml)}})
}

func TestSharedTextsMatchTheSource(t *testing.T) {
	conformance.CheckTexts(t, texts.Shared(), "..", "../../gateway")
}

func TestWording(t *testing.T) {
	catalog, err := load(`
plain: {en: "{x}", fr: "{x}"}
signed: {en: "{x:+}", fr: "{x:+}"}
chance: {en: "{x:%}", fr: "{x:%}"}
dice: {en: "{x} {x|die|dice}.", fr: "{x} {x|dé|dés}."}
horse: {en: horse, fr: cheval}`)
	require.NoError(t, err)
	for _, c := range []struct {
		key             string
		arg             explain.Arg
		english, french string
	}{
		{"signed", explain.Int("x", 0), "+0", "+0"},
		{"signed", explain.Int("x", -3), "-3", "-3"},
		{"dice", explain.Int("x", 0), "0 dice.", "0 dé."},
		{"dice", explain.Int("x", 1), "1 die.", "1 dé."},
		{"dice", explain.Int("x", 2), "2 dice.", "2 dés."},
		{"plain", explain.Decimal("x", 100), "100", "100"},
		{"plain", explain.Decimal("x", 1.256), "1.26", "1,26"},
		{"plain", explain.Decimal("x", -0.001), "0", "0"},
		{"chance", explain.Decimal("x", 0.125), "12.5%", "12,5\u00a0%"},
		{"chance", explain.Decimal("x", 0), "0%", "0\u00a0%"},
		{"chance", explain.Decimal("x", 1e-9), "<0.1%", "<0,1\u00a0%"},
		{"chance", explain.Decimal("x", 0.99999), ">99.9%", ">99,9\u00a0%"},
		{"plain", explain.Term("x", "horse"), "horse", "cheval"},
		{"plain", explain.Named("x", explain.Name{English: "Pony", French: "Poney"}), "Pony", "Poney"},
		{"plain", explain.Named("x", explain.Name{French: "Poney"}), "Poney", "Poney"},
		{"plain", explain.Text("x", "{x}\r\n<b>"), "{x}  <b>", "{x}  <b>"},
		{"plain", explain.Int("y", 1), texts.Unworded + "x", texts.Unworded + "x"},
	} {
		assert.Equal(t, c.english, catalog.Word(texts.English, explain.Say(c.key, c.arg)))
		assert.Equal(t, c.french, catalog.Word(texts.French, explain.Say(c.key, c.arg)))
	}
}

func TestEveryTextNeedsBothLanguagesAlike(t *testing.T) {
	for yaml, cause := range map[string]string{
		`a: {en: one}`:                   "no wording in fr",
		`a: {en: one, fr: un, de: eins}`: "unknown language",
		`a: {en: "{n}", fr: "{m}"}`:      "placeholders",
		`a: {en: "{n", fr: "{n"}`:        "malformed",
		`modifier: {en: one, fr: un}`:    "taken",
	} {
		_, err := load(yaml)
		assert.ErrorContains(t, err, cause)
	}
}

func TestNegotiate(t *testing.T) {
	for header, want := range map[string]texts.Language{
		"": texts.English, "fr": texts.French, "fr-CA,fr;q=0.9,en;q=0.8": texts.French, "en;q=0.9,fr;q=0.8": texts.English,
		"de,fr;q=0.5": texts.French, "de": texts.English, "*": texts.English, ";;;": texts.English,
	} {
		assert.Equal(t, want, texts.Negotiate(header), header)
	}
}
