package gateway

import (
	"context"
	"net/http"
	"regexp"
	"slices"
	"strings"

	"github.com/grpc-ecosystem/grpc-gateway/v2/runtime"
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/paravent-rpg/paravent/internal/protoio/rpcinfo"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/spelling"
)

// routes holds every RPC that the gateway exposes.
type routes []*rpcinfo.Method

var pathVariable = regexp.MustCompile(`\{[^}]*\}`)

func newRoutes() (routes, error) {
	var table routes
	for _, service := range ServiceNames() {
		methods, err := rpcinfo.Methods(protoreflect.FullName(service))
		if err != nil {
			return nil, err
		}
		table = append(table, methods...)
	}
	return table, nil
}

// verbsOf lists the HTTP methods of an RPC. net/http drops the body of an answer to HEAD.
func verbsOf(method *rpcinfo.Method) []string {
	if method.Verb == http.MethodGet {
		return []string{http.MethodGet, http.MethodHead}
	}
	return []string{method.Verb}
}

// refuse answers a request that matches no route, with the methods that its path takes or else the nearest paths.
func (t routes) refuse(_ context.Context, _ *runtime.ServeMux, _ runtime.Marshaler, w http.ResponseWriter, r *http.Request, _ int) {
	verbs := t.allowed(r.URL.Path)
	if len(verbs) == 0 || slices.Contains(verbs, r.Method) {
		writeError(w, r, fault.New(fault.UnknownRoute, "error.unknown_route",
			explain.Text("got", spelling.Clip(r.URL.Path)), explain.Text("nearest", spelling.Nearest(r.URL.Path, t.paths()))))
		return
	}
	allowed := strings.Join(verbs, ", ")
	w.Header().Set("Allow", allowed)
	writeError(w, r, fault.New(fault.MethodNotAllowed, "error.method_not_allowed",
		explain.Text("allowed", allowed), explain.Text("got", spelling.Clip(r.Method))))
}

// paths lists each route's path once.
func (t routes) paths() []string {
	var paths []string
	for _, method := range t {
		paths = append(paths, method.Route)
	}
	slices.Sort(paths)
	return slices.Compact(paths)
}

// allowed lists the HTTP methods that a path takes.
func (t routes) allowed(path string) []string {
	var verbs []string
	for _, method := range t {
		if matches(method.Route, path) {
			verbs = append(verbs, verbsOf(method)...)
		}
	}
	slices.Sort(verbs)
	return slices.Compact(verbs)
}

func matches(route, path string) bool {
	literals := pathVariable.Split(route, -1)
	for i, literal := range literals {
		if !strings.HasPrefix(path, literal) {
			return false
		}
		path = path[len(literal):]
		if i < len(literals)-1 {
			path = strings.TrimLeftFunc(path, func(r rune) bool { return r != '/' && r != ':' })
		}
	}
	return path == ""
}
