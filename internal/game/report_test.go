package game

import (
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/require"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"

	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
	mountedv1 "github.com/paravent-rpg/paravent/gen/paravent/mounted/v1"
	"github.com/paravent-rpg/paravent/internal/rulekit/dice"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/texts"
)

func TestAReportIsEncodedAsProtobufWouldEncodeIt(t *testing.T) {
	catalog, err := texts.Load(fstest.MapFS{"texts/test.yaml": {Data: []byte(`
hit: {en: "{who} hits {foe}", fr: "{who} touche {foe}"}
bonus: {en: "{value:+} for {why}, {odds:%}", fr: "{value:+} pour {why}, {odds:%}"}
height: {en: height, fr: la hauteur}`)}})
	require.NoError(t, err)
	r := reporter{texts: catalog, lang: texts.French}
	r.log.Figure("MNT-1", -5, "bonus", explain.Term("why", "height"), explain.Decimal("odds", 0.25))
	r.log.Figure("MNT-2", 0, "height")
	r.log.Note("MNT-3", "height")
	r.log.Conclude("hit", explain.Text("who", ""), explain.Named("foe", explain.Name{English: "troll"}))
	rolled := roll{Roller: dice.FromTable(4, 100), source: commonv1.Source_SOURCE_SEED, seed: "s"}
	_, err = rolled.One(6, dice.Purpose{Key: "pool"})
	require.NoError(t, err)
	_, err = rolled.One(100, dice.Purpose{Key: "riding", Subject: "Éowyn"})
	require.NoError(t, err)

	var want, got mountedv1.ResolveAttackResponse
	require.NoError(t, protojson.Unmarshal([]byte(`{"report": {
		"summary": " touche troll", "summaryKey": "hit",
		"summaryArgs": [{"name": "who", "text": ""}, {"name": "foe", "named": {"en": "troll", "fr": ""}}],
		"steps": [
			{"rule": "MNT-1", "text": "-5 pour la hauteur, 25\u00a0%", "value": -5, "key": "bonus",
				"args": [{"name": "why", "term": "height"}, {"name": "odds", "decimal": 0.25}]},
			{"rule": "MNT-2", "text": "la hauteur", "value": 0, "key": "height"},
			{"rule": "MNT-3", "text": "la hauteur", "key": "height"}],
		"roll": {"source": "SOURCE_SEED", "seed": "s", "dice": [
			{"sides": 6, "face": 4, "purpose": "pool"}, {"sides": 100, "face": 100, "purpose": "riding", "subject": "Éowyn"}]},
		"pack": "house", "packDigest": "abc"}}`), &want))
	r.write(1, &commonv1.Pack{Name: "house", Digest: "abc"}, rolled, false)
	encoded := r.Take()
	require.NoError(t, proto.Unmarshal(encoded, &got))
	require.True(t, proto.Equal(&want, &got), "got %v", &got)
	require.Len(t, encoded, proto.Size(&want))
}
