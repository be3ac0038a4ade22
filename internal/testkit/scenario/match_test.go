package scenario_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/paravent-rpg/paravent/internal/testkit/scenario"
)

func TestDifferences(t *testing.T) {
	var got any
	require.NoError(t, json.Unmarshal([]byte(`{"n": 0.5, "ok": false, "list": [{"a": "x"}, {"a": "y"}]}`), &got))
	for text, differences := range map[string]int{
		`{"n": 0.5000000001, "ok": false, "list": [{}, {"a": "y"}], "gone": null}`: 0,
		`{"n": 0.50000001}`: 1, `{"n": "0.5"}`: 1, `{"n": null}`: 1, `{"n": {}}`: 1, `{"ok": true, "gone": false}`: 2,
		`{"list": [{}]}`: 1, `{"list": [{"a": "y"}, {"a": "x"}]}`: 2, `{"list": "x"}`: 1,
	} {
		var want any
		require.NoError(t, json.Unmarshal([]byte(text), &want))
		assert.Len(t, scenario.Differences(want, got, ""), differences, text)
	}
}
