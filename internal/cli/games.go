package cli

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"

	"google.golang.org/protobuf/proto"

	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
	"github.com/paravent-rpg/paravent/internal/packs"
	"github.com/paravent-rpg/paravent/internal/protoio/rpcinfo"
	"github.com/paravent-rpg/paravent/internal/rpc"
	"github.com/paravent-rpg/paravent/internal/rulekit/spelling"
)

// Bind builds one rule service.
type Bind func(packs.Config) (rpc.Service, error)

// BindGames builds rule services, and reports what is wrong with the packs of
// each. A game that lacks the default pack keeps its own, but one game must have it.
func BindGames(ctx context.Context, config packs.Config, binds ...Bind) ([]rpc.Service, error) {
	var services []rpc.Service
	var errs []error
	for _, bind := range binds {
		service, err := bind(config)
		// Every game gives the same error for a file that cannot be parsed, so it is kept once.
		if err != nil && !slices.ContainsFunc(errs, func(seen error) bool { return seen.Error() == err.Error() }) {
			errs = append(errs, err)
		}
		services = append(services, service)
	}
	if len(errs) > 0 {
		return nil, errors.Join(errs...)
	}
	return services, checkDefault(ctx, config.Default, services)
}

func checkDefault(ctx context.Context, name string, services []rpc.Service) error {
	if name == "" {
		return nil
	}
	var names []string
	for _, service := range services {
		list, err := ListPacks(ctx, service)
		if err != nil {
			return err
		}
		for _, pack := range list {
			if spelling.Fold(pack.GetName()) == spelling.Fold(name) {
				return nil
			}
			names = append(names, pack.GetName())
		}
	}
	slices.Sort(names)
	nearest := spelling.Nearest(name, slices.Compact(names))
	return fmt.Errorf("--default-pack: no game here has a pack named %q; the nearest: %s", name, nearest)
}

// ListPacks returns the packs of a rule service.
func ListPacks(ctx context.Context, service rpc.Service) ([]*commonv1.Pack, error) {
	response, err := Ask(ctx, service, "ListPacks", func(proto.Message) {})
	if list, ok := response.(interface{ GetPacks() []*commonv1.Pack }); ok {
		return list.GetPacks(), err
	}
	return nil, err
}

// Ask makes, in process, one of the calls that every rule service has under types of its own.
func Ask(ctx context.Context, service rpc.Service, call string, fill func(request proto.Message)) (proto.Message, error) {
	name := "/" + service.Desc.ServiceName + "/" + call
	method := rpcinfo.Named(name)
	if method == nil {
		return nil, fmt.Errorf("%s has no %s", service.Desc.ServiceName, call)
	}
	host, err := rpc.NewHost(slog.Default(), service)
	if err != nil {
		return nil, err
	}
	request, response := method.Request.New().Interface(), method.Response.New().Interface()
	fill(request)
	return response, host.Invoke(ctx, name, request, response)
}
