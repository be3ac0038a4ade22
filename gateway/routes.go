package gateway

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/paravent-rpg/paravent/internal/protoio/rpcinfo"
)

// routes holds every RPC by its path pattern, as grpc-gateway prints it, and then by HTTP method.
type routes map[string]map[string]*rpcinfo.Method

var pathVariable = regexp.MustCompile(`\{[^}]*\}`)

func newRoutes() (routes, error) {
	table := routes{}
	for _, s := range services {
		methods, err := rpcinfo.Methods(protoreflect.FullName(s.name))
		if err != nil {
			return nil, err
		}
		for _, method := range methods {
			pattern := strings.ReplaceAll(method.Route, "}", "=*}")
			if table[pattern] == nil {
				table[pattern] = map[string]*rpcinfo.Method{}
			}
			table[pattern][method.Verb] = method
		}
	}
	return table, nil
}

// paths lists the routes as the docs write them.
func (t routes) paths() []string {
	var paths []string
	for pattern := range t {
		paths = append(paths, strings.ReplaceAll(pattern, "=*}", "}"))
	}
	return paths
}

// allowed lists the HTTP methods that a path takes.
func (t routes) allowed(path string) []string {
	var verbs []string
	for pattern, methods := range t {
		if matches(pattern, path) {
			verbs = slices.AppendSeq(verbs, maps.Keys(methods))
		}
	}
	slices.Sort(verbs)
	return slices.Compact(verbs)
}

func matches(pattern, path string) bool {
	literals := pathVariable.Split(pattern, -1)
	for i, literal := range literals {
		var found bool
		if path, found = strings.CutPrefix(path, literal); !found {
			return false
		}
		if i < len(literals)-1 {
			path = strings.TrimLeftFunc(path, func(r rune) bool { return r != '/' && r != ':' })
		}
	}
	return path == ""
}
