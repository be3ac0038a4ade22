package scenario

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
)

const tolerance = 1e-9

// Differences lists where decoded JSON departs from the part of it that is wanted.
func Differences(want, got any, path string) []string {
	switch want := want.(type) {
	case map[string]any:
		if got, ok := got.(map[string]any); ok {
			var found []string
			for _, key := range slices.Sorted(maps.Keys(want)) {
				found = append(found, Differences(want[key], got[key], fault.Path(path, key))...)
			}
			return found
		}
	case []any:
		if got, ok := got.([]any); ok && len(got) == len(want) {
			var found []string
			for i := range want {
				found = append(found, Differences(want[i], got[i], fault.Item(path, i))...)
			}
			return found
		}
	case float64:
		if got, ok := got.(float64); ok && math.Abs(got-want) <= tolerance {
			return nil
		}
	default:
		if want == got {
			return nil
		}
	}
	return []string{fmt.Sprintf("%s is %v, should be %v", path, got, want)}
}

// Pick returns the part of decoded JSON at a path such as "a.b[2].c", or nil.
func Pick(value any, path string) any {
	for _, step := range fault.Steps(path) {
		object, _ := value.(map[string]any)
		value = object[step.Name]
		if step.Index >= 0 {
			list, _ := value.([]any)
			if step.Index >= len(list) {
				return nil
			}
			value = list[step.Index]
		}
	}
	return value
}

// fill replaces each "$label.path" in value by that part of an earlier answer.
func fill(value any, answers map[string]any) (any, error) {
	var err error
	switch value := value.(type) {
	case map[string]any:
		filled := maps.Clone(value)
		for key := range value {
			filled[key], err = fill(value[key], answers)
			if err != nil {
				return nil, err
			}
		}
		return filled, nil
	case []any:
		filled := slices.Clone(value)
		for i := range value {
			filled[i], err = fill(value[i], answers)
			if err != nil {
				return nil, err
			}
		}
		return filled, nil
	case string:
		if path, refers := strings.CutPrefix(value, "$"); refers {
			if part := Pick(answers, path); part != nil {
				return part, nil
			}
			return nil, fmt.Errorf("no earlier answer has %s", value)
		}
	}
	return value, nil
}
