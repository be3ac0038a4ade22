// Package rpcinfo reads the RPCs of a service from its descriptors, so that
// no list of methods or routes is ever kept by hand.
package rpcinfo

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"

	"google.golang.org/genproto/googleapis/api/annotations"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/reflect/protoregistry"

	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
)

// Method is one RPC and its REST route.
type Method struct {
	Descriptor        protoreflect.MethodDescriptor
	FullName          string // such as "/paravent.mounted.v1.MountedService/ResolveAttack"
	Request, Response protoreflect.MessageType
	Verb              string // such as "POST"
	Route             string // such as "/v1/campaigns/{campaign_id}/entries"
	Body              string // the field that the body fills: "*" for all, "" for none
	Costly            bool   // it has the option (costly), so it waits for a free core
	MaxRequestBytes   int    // its option (max_request_bytes), or 0 for the usual limit
	Batch             *Batch // nil unless it has the option (batch)
}

// Methods lists the RPCs of a service whose generated package is linked in.
func Methods(service protoreflect.FullName) ([]*Method, error) {
	found, err := protoregistry.GlobalFiles.FindDescriptorByName(service)
	if err != nil {
		return nil, fmt.Errorf("find %s: %w", service, err)
	}
	descriptor, ok := found.(protoreflect.ServiceDescriptor)
	if !ok {
		return nil, fmt.Errorf("%s is not a service", service)
	}
	methods := make([]*Method, descriptor.Methods().Len())
	for i := range methods {
		methods[i], err = describe(descriptor.Methods().Get(i))
		if err != nil {
			return nil, err
		}
	}
	return methods, nil
}

// ShortName returns "mounted" for "paravent.mounted.v1.MountedService".
func ShortName(service string) string {
	name, _, _ := strings.Cut(strings.TrimPrefix(service, "paravent."), ".")
	return name
}

// GameOf returns the game that a service or method belongs to, by its full name. It is zero for any other.
func GameOf(name string) commonv1.Game {
	return commonv1.Game(commonv1.Game_value["GAME_"+strings.ToUpper(ShortName(name))])
}

func describe(rpc protoreflect.MethodDescriptor) (*Method, error) {
	request, requestErr := protoregistry.GlobalTypes.FindMessageByName(rpc.Input().FullName())
	response, responseErr := protoregistry.GlobalTypes.FindMessageByName(rpc.Output().FullName())
	if err := cmp.Or(requestErr, responseErr); err != nil {
		return nil, fmt.Errorf("%s: %w", rpc.FullName(), err)
	}
	rule, _ := proto.GetExtension(rpc.Options(), annotations.E_Http).(*annotations.HttpRule)
	costly, _ := proto.GetExtension(rpc.Options(), commonv1.E_Costly).(bool)
	maxRequestBytes, _ := proto.GetExtension(rpc.Options(), commonv1.E_MaxRequestBytes).(int32)
	batch, err := batchOf(rpc)
	if err != nil {
		return nil, err
	}
	for verb, route := range map[string]string{
		http.MethodGet: rule.GetGet(), http.MethodPost: rule.GetPost(), http.MethodPut: rule.GetPut(),
		http.MethodPatch: rule.GetPatch(), http.MethodDelete: rule.GetDelete(),
	} {
		if route != "" {
			return &Method{
				Descriptor: rpc, FullName: fmt.Sprintf("/%s/%s", rpc.Parent().FullName(), rpc.Name()),
				Request: request, Response: response, Verb: verb, Route: route, Body: rule.GetBody(), Costly: costly,
				MaxRequestBytes: int(maxRequestBytes), Batch: batch,
			}, nil
		}
	}
	return nil, fmt.Errorf("%s has no REST route", rpc.FullName())
}

// All lists the RPCs of every Paravent service whose generated package is linked in, by name.
var All = sync.OnceValue(func() []*Method {
	var services []protoreflect.FullName
	protoregistry.GlobalFiles.RangeFiles(func(file protoreflect.FileDescriptor) bool {
		for i := 0; i < file.Services().Len() && strings.HasPrefix(string(file.Package()), "paravent."); i++ {
			services = append(services, file.Services().Get(i).FullName())
		}
		return true
	})
	slices.Sort(services)
	var all []*Method
	for _, service := range services {
		methods, err := Methods(service)
		if err != nil {
			panic(err) // The descriptors are compiled in, so any test would have met this.
		}
		all = append(all, methods...)
	}
	return all
})

// Find returns the RPC with a route, or nil.
func Find(verb, route string) *Method {
	for _, method := range All() {
		if method.Verb == verb && method.Route == route {
			return method
		}
	}
	return nil
}

// Named returns the RPC with a full name, or nil.
func Named(fullName string) *Method {
	for _, method := range All() {
		if method.FullName == fullName {
			return method
		}
	}
	return nil
}
