package fault

import (
	"fmt"
	"strconv"
	"strings"
)

// Path joins a parent's path and a field's.
func Path(parent, field string) string {
	if parent == "" || field == "" {
		return parent + field
	}
	return parent + "." + field
}

// Item is the path of one item of a list.
func Item(list string, index int) string { return fmt.Sprintf("%s[%d]", list, index) }

// PathStep is one name in a path, with the index that follows it, or -1.
type PathStep struct {
	Name  string
	Index int
}

// Steps takes a path apart.
func Steps(path string) []PathStep {
	var steps []PathStep
	for part := range strings.SplitSeq(path, ".") {
		name, subscript, _ := strings.Cut(part, "[")
		index, err := strconv.Atoi(strings.TrimSuffix(subscript, "]"))
		if err != nil {
			index = -1
		}
		steps = append(steps, PathStep{Name: name, Index: index})
	}
	return steps
}
