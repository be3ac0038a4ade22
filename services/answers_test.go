// Package services_test holds what is true of the answers of several games.
package services_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"

	"github.com/paravent-rpg/paravent/gateway/gatewaytest"
	"github.com/paravent-rpg/paravent/internal/packs"
	"github.com/paravent-rpg/paravent/internal/protoio/rpcinfo"
	"github.com/paravent-rpg/paravent/internal/rpc"
	"github.com/paravent-rpg/paravent/services/astrogation"
	"github.com/paravent-rpg/paravent/services/magic"
	"github.com/paravent-rpg/paravent/services/mounted"
)

type object = map[string]any

func bindGames(t *testing.T) []rpc.Service {
	var services []rpc.Service
	for _, bind := range []func(packs.Config) (rpc.Service, error){magic.Bind, mounted.Bind, astrogation.Bind} {
		service, err := bind(packs.Config{})
		require.NoError(t, err)
		services = append(services, service)
	}
	return services
}

// long is a distinct name of the greatest length.
func long(i int) string { return fmt.Sprintf("%0256d", i) }

func list(length int, item func(i int) any) []any {
	items := make([]any, length)
	for i := range items {
		items[i] = item(i)
	}
	return items
}

func modifiers(count int) []any {
	return list(count, func(i int) any { return object{"label": long(i), "value": 1} })
}

// openEnded is table dice for some rolls, the first of which goes on until count dice are used.
func openEnded(count, rolls int) object {
	return object{"faces": slices.Concat(slices.Repeat([]int{100}, count-rolls), slices.Repeat([]int{50}, rolls))}
}

func longSpell(name, options int) object {
	return object{
		"name": long(name), "list": "animals", "difficulty": 1, "baseCost": 1, "duration": 2, "range": 3, "area": 4,
		"options": list(options, func(i int) any { return object{"name": long(i)} }),
	}
}

func largestMagic() map[string]object {
	caster := func(options int) object {
		return object{
			"name": long(0), "level": 9, "race": "human", "powerPoints": 10,
			"spells":  list(198, func(i int) any { return object{"spell": longSpell(i, options)} }),
			"studies": []any{object{"spell": longSpell(198, 0), "hoursNeeded": 1}},
		}
	}
	full := caster(18)
	target := func(i int) any {
		return object{"name": long(i), "resistanceBonuses": []int{1}, "modifiers": modifiers(5)}
	}
	casting := object{
		"caster": caster(9), "spell": longSpell(999, 200), "scaling": object{"options": list(200, func(i int) any { return long(i) })},
		"targets": list(200, target), "goal": object{"duration": object{"rung": 4}, "range": object{"rung": 6}, "area": object{"rung": 7}},
		"observers": list(200, func(i int) any { return object{"name": long(i), "perception": 1, "baseSpellBonus": 1} }),
	}
	name := func(i int) object { return object{"en": long(i), "fr": long(i)} }
	rules := object{
		"professions": []any{object{"id": "mage", "name": name(0)}},
		"lists": list(185, func(i int) any {
			return object{"id": long(i), "name": name(i), "stat": 1, "restricted": true, "onlyProfession": "mage"}
		}),
		"bans": list(200, func(i int) any { return object{"id": long(i), "list": long(0), "race": "human"} }),
	}
	lesson := object{"lesson": object{"caster": caster(16), "spell": longSpell(999, 200), "difficultyModifiers": modifiers(200)}}
	resistance := object{"spellLevel": 1, "target": object{"name": long(0), "modifiers": modifiers(200)}}
	sensing := object{"spellLevel": 1, "observer": resistance["target"]}
	return map[string]object{
		"spells:price": {"casting": casting}, "spells:odds": {"casting": casting}, "spells:advise": {"casting": casting},
		"power-points:advise": {"casting": casting}, "spells:cast": {"casting": casting, "dice": openEnded(2000, 400)},
		"resistances:roll": {"resistance": resistance, "dice": openEnded(10_000, 1)}, "resistances:odds": {"resistance": resistance},
		"sensings:roll": {"sensing": sensing, "dice": openEnded(10_000, 1)}, "sensings:odds": {"sensing": sensing},
		"casters:review": {"review": object{"caster": full}}, "sheets:review": {"sheet": object{"caster": full}},
		"lists:check":   {"candidacy": object{"caster": object{"race": "human"}, "waivers": []int{1, 2, 3, 4}}, "houseRules": rules},
		"studies:begin": lesson, "spells:grant": lesson, "studies:advance": {"sitting": object{"caster": full, "hours": 1}},
		"levels:gain": {"advancement": object{"caster": full}}, "casters:rest": {"rest": object{"caster": full}},
		"power-points:spend": {"spending": object{"caster": full, "powerPoints": 1}}, "rules:merge": {"houseRules": rules},
	}
}

func largestMounted() map[string]object {
	rider := object{"name": long(0), "grip": 3}
	ride := func(key string, value int) object {
		return object{
			"rider": rider, "difficulty": 1, "ridingActivity": 40, "hasted": true, key: value,
			"ridingModifiers": modifiers(200), "offensiveModifiers": modifiers(200),
		}
	}
	attack := ride("phase", 1)
	shot := ride("gait", 5)
	mounts := list(190, func(i int) any { return object{"id": long(i), "name": object{"en": long(i), "fr": long(i)}} })
	return map[string]object{
		"attacks:resolve": {"attack": attack, "dice": openEnded(10_000, 1)}, "attacks:odds": {"attack": attack},
		"shots:resolve": {"shot": shot, "dice": openEnded(10_000, 1)}, "shots:odds": {"shot": shot},
		"attacks:advise": {"attack": attack}, "shots:advise": {"shot": shot}, "criticals:resolve": {"critical": object{"severity": 5}},
		"pairings:prepare": {"pairing": object{"rider": rider}}, "sheets:review": {"sheet": object{"rider": rider}},
		"rules:merge": {"houseRules": object{"mounts": mounts}},
	}
}

func largestAstrogation() map[string]object {
	dice := object{"proficiency": 1, "ability": 1, "boost": 1, "challenge": 1, "difficulty": 1, "setback": 1}
	symbols := object{"successes": 1, "advantages": 1, "triumphs": 1, "failures": 1, "threats": 1, "despairs": 1}
	adjustments := list(200, func(i int) any {
		adjustment := object{
			"label": long(i), "addDice": dice, "removeDice": dice,
			"abilityUpgrades": 1, "difficultyUpgrades": 1, "abilityDowngrades": 1, "difficultyDowngrades": 1,
		}
		if i < 100 {
			adjustment["addSymbols"] = symbols
			adjustment["removeSymbols"] = symbols
		}
		return adjustment
	})
	ship := object{
		"name": long(0), "savedCalculations": list(200, func(i int) any { return object{"origin": long(i), "destination": long(i)} }),
		"foundRoutes": list(200, func(i int) any { return object{"origin": long(i), "destination": long(i), "charts": 1} }),
	}
	route := object{"origin": long(0), "destination": long(1), "originCharts": 1, "destinationCharts": 1, "distance": 2}
	jump := object{"pilot": object{"name": long(0), "intellect": 5}, "ship": ship, "route": route, "adjustments": adjustments}
	check := object{"notation": "3y 4g 2b 3r 3p 2k", "adjustments": adjustments}
	effects := list(35, func(i int) any {
		return object{"id": long(i), "name": object{"en": long(i), "fr": long(i)}, "event": true}
	})
	rules := object{"spends": []any{object{"id": "calculation_threat", "effects": effects}}}
	spending := object{"houseRules": rules, "spending": object{
		"plot": object{"result": object{"netSuccesses": 1, "netAdvantages": -1000}, "distance": 1}, "ship": ship,
		"purchases": list(200, func(i int) any { return object{"effect": long(i % 35)} }),
	}}
	return map[string]object{
		"jumps:plan": {"jump": jump}, "jumps:roll": {"jump": jump}, "jumps:odds": {"jump": jump, "withJoint": true},
		"jumps:advise": {"jump": jump}, "pools:roll": {"check": check}, "pools:odds": {"check": check, "withJoint": true},
		"symbols:advise": spending, "symbols:spend": spending, "ships:maintain": {"maintenance": object{"ship": ship}},
		"sheets:review": {"sheet": object{"ship": ship}}, "rules:merge": {"houseRules": rules},
	}
}

// The client keeps gRPC's default limit, so an answer of more than 4 MiB fails. French is the longer language.
func TestTheLargestAnswerOfEachCallFits(t *testing.T) {
	const mebibyte = 1 << 20
	client := gatewaytest.Start(t, bindGames(t)...).With("Accept-Language", "fr")
	largest := map[string]map[string]object{"magic": largestMagic(), "mounted": largestMounted(), "astrogation": largestAstrogation()}
	for _, method := range rpcinfo.All() {
		game, call, _ := strings.Cut(strings.TrimPrefix(method.Route, "/v1/"), "/")
		if largest[game] == nil || method.Verb != http.MethodPost || call == "calls:batch" {
			continue
		}
		t.Run(game+"/"+call, func(t *testing.T) {
			require.Contains(t, largest[game], call)
			body, err := json.Marshal(largest[game][call])
			require.NoError(t, err)
			request := method.Request.New().Interface()
			require.NoError(t, protojson.Unmarshal(body, request))

			var before, after runtime.MemStats
			response := method.Response.New().Interface()
			runtime.ReadMemStats(&before)
			require.NoError(t, client.Conn.Invoke(client.Context(t), method.FullName, request, response))
			runtime.ReadMemStats(&after)
			allocated := after.TotalAlloc - before.TotalAlloc
			t.Logf("answer of %d KiB, %d MiB allocated", proto.Size(response)>>10, allocated/mebibyte)
			assert.Less(t, allocated, uint64(100*mebibyte), "by the server and the client together")
		})
	}
}

func TestACastingTakesTwoThousandTableDice(t *testing.T) {
	body, err := json.Marshal(object{"casting": object{"caster": object{}, "spell": longSpell(0, 0)}, "dice": openEnded(2001, 1)})
	require.NoError(t, err)
	reply := gatewaytest.Start(t, bindGames(t)...).Do(t, http.MethodPost, "/v1/magic/spells:cast", string(body))
	assert.Contains(t, reply.Text, "TOO_COSTLY")
}
