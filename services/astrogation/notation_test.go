package astrogation

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/services/astrogation/internal/rules"
)

// Pools list proficiency, ability, boost, challenge, difficulty and setback.
var readable = map[string]rules.Pool{
	"yygpp":                              {2, 1, 0, 0, 2, 0},
	"2Y 1G 2P":                           {2, 1, 0, 0, 2, 0},
	"2p1a2d":                             {2, 1, 0, 0, 2, 0},
	"PPADD":                              {2, 1, 0, 0, 2, 0},
	"2yg2p":                              {2, 1, 0, 0, 2, 0},
	"\ufeff 2\u00a0y,\tg +2 p\n":         {2, 1, 0, 0, 2, 0},
	"2 yellow + 1 ability vs 2 purple":   {2, 1, 0, 0, 2, 0},
	"2x Proficiency, ability, 2× violet": {2, 1, 0, 0, 2, 0},
	"2 dés de Maîtrise, 1 vert et 2 Difficultés": {2, 1, 0, 0, 2, 0},
	"2maitrise 1 dé d’Aptitude 2 DIFFICULTE":     {2, 1, 0, 0, 2, 0},
	"1 de\u0301fi 2 fortune 3 infortunes":        {0, 0, 2, 1, 0, 3},
	"3 abilities and 2 setback dice":             {0, 3, 0, 0, 0, 2},
	"2 blue 1 black 1 red":                       {0, 0, 2, 1, 0, 1},
	"yyyggbbrrpppkk":                             {3, 2, 2, 2, 3, 2},
	"3p2a2b2c3d2s":                               {3, 2, 2, 2, 3, 2},
	"2da+1dp+2dd":                                {1, 2, 0, 0, 2, 0},
	"1DB + dc + 2di + 3ds":                       {0, 0, 1, 1, 2, 3},
	"dd":                                         {0, 0, 0, 0, 2, 0},
	"2a 2d 2sb":                                  {0, 2, 0, 0, 2, 2},
	"1pro 2boo 3dif blk":                         {1, 0, 2, 0, 3, 1},
	"2ygpp":                                      {2, 1, 0, 0, 2, 0},
	"bb":                                         {0, 0, 2, 0, 0, 0},
	"10g 0p 010g":                                {0, 20, 0, 0, 0, 0},
}

var unreadable = map[string]string{
	"ppb":                      "notation.ambiguous",
	"2 boost 2p":               "notation.ambiguous",
	"2ab 2d":                   "notation.abbreviation",
	"2gr":                      "notation.abbreviation",
	"2da 1p":                   "notation.abbreviation",
	"yyd":                      "notation.mixed",
	"2a 1k":                    "notation.mixed",
	"yyqpp":                    "notation.unknown",
	"yyg x pp":                 "notation.unknown",
	"2y 1g X":                  "notation.unknown",
	"2 yelow":                  "notation.unknown",
	"3y -1g":                   "notation.unknown",
	"3 yellow -green":          "notation.unknown",
	"1.5y":                     "notation.unknown",
	"y\xff":                    "notation.unknown",
	"y2":                       "notation.count_alone",
	"2 3y":                     "notation.count_alone",
	"2d6":                      "notation.count_alone",
	" , dice":                  "notation.no_dice",
	"21y":                      "pool.too_many_of_kind",
	"99999999999999999999999y": "pool.too_many_of_kind",
	"20y20g20b1k":              "pool.too_many",
}

func TestNotation(t *testing.T) {
	notation := packWith(t, "{}").Notation
	for text, want := range readable {
		got, err := notation.Parse(text)
		require.NoError(t, err, "%q", text)
		assert.Equal(t, want, got, "%q", text)
	}
	for text, key := range unreadable {
		_, err := notation.Parse(text)
		refusal, ok := errors.AsType[*fault.Error](err)
		require.True(t, ok, "%q gave %v", text, err)
		assert.Equal(t, key, refusal.Causes[0].Key, "%q", text)
	}
}

// FuzzNotation checks that any text is refused for a reason, or read as a legal pool with nothing dropped.
func FuzzNotation(f *testing.F) {
	notation := packWith(f, "{}").Notation
	for text := range readable {
		f.Add(text)
	}
	for text := range unreadable {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		pool, err := notation.Parse(text)
		if err != nil {
			refusal, ok := errors.AsType[*fault.Error](err)
			require.True(t, ok)
			require.Equal(t, fault.InvalidField, refusal.Reason)
			return
		}
		var byColor, byInitial strings.Builder
		total := 0
		for kind, count := range pool {
			require.True(t, 0 <= count && count <= rules.MaxDiceOfKind)
			total += count
			fmt.Fprintf(&byColor, "%d%c", count, "ygbrpk"[kind])
			fmt.Fprintf(&byInitial, "%d%c", count, "pabcds"[kind])
		}
		require.LessOrEqual(t, total, rules.MaxDice)
		for _, same := range []string{byColor.String(), byInitial.String(), " " + text + ","} {
			again, err := notation.Parse(same)
			require.NoError(t, err, "%q", same)
			require.Equal(t, pool, again, "%q", same)
		}
		for at := range text {
			_, err := notation.Parse(text[:at] + "z" + text[at:])
			require.Error(t, err, "a stray letter at byte %d was dropped", at)
		}
	})
}
