package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
	"github.com/paravent-rpg/paravent/internal/cli"
	"github.com/paravent-rpg/paravent/internal/packs"
	"github.com/paravent-rpg/paravent/internal/protoio/rpcinfo"
	"github.com/paravent-rpg/paravent/internal/rpc"
	"github.com/paravent-rpg/paravent/internal/rulekit/spelling"
)

type packsCommands struct {
	Check checkPacksCommand `cmd:"" help:"Load packs as a start would, and list them or say what is wrong."`
	Show  showPackCommand   `cmd:"" help:"Print a game's rules as a pack file to start from."`
}

type checkPacksCommand struct {
	Dir   string       `arg:"" help:"The folder of packs. Default: that of --packs." optional:""`
	Packs packs.Config `embed:""`
}

// Run lists every pack with its digest.
func (c *checkPacksCommand) Run(ctx context.Context, stdout io.Writer) error {
	c.Packs.Dir = cmp.Or(c.Dir, c.Packs.Dir)
	if c.Packs.Dir == "" {
		return errors.New("name the folder of packs to check")
	}
	services, err := cli.BindGames(ctx, c.Packs, games...)
	if err != nil {
		return err
	}
	table := tabwriter.NewWriter(stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "GAME\tPACK\tEXTENDS\tFROM\tDIGEST")
	for _, service := range services {
		list, err := cli.ListPacks(ctx, service)
		if err != nil {
			return err
		}
		for _, pack := range list {
			from := "folder"
			if pack.GetBuiltIn() {
				from = "built in"
			}
			extends := cmp.Or(pack.GetExtends(), "-")
			fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%s\n", nameOf(service), pack.GetName(), extends, from, pack.GetDigest())
		}
	}
	return table.Flush()
}

type showPackCommand struct {
	Game string `arg:"" help:"The game, such as mounted."`
	Pack string `arg:"" default:"house" help:"The pack."`
	Dir  string `help:"A folder of further rule packs, as YAML files." name:"packs" placeholder:"DIR"`
}

// Run prints a pack that extends the one asked for, and changes nothing yet.
func (c *showPackCommand) Run(ctx context.Context, stdout io.Writer) error {
	services, err := cli.BindGames(ctx, packs.Config{Dir: c.Dir}, games...)
	if err != nil {
		return err
	}
	var names []string
	for _, service := range services {
		names = append(names, nameOf(service))
	}
	index := slices.Index(names, spelling.Fold(c.Game))
	if index < 0 {
		return fmt.Errorf("no game is named %q: choose among %s", c.Game, strings.Join(names, ", "))
	}
	response, err := cli.Ask(ctx, services[index], "GetRules", func(request proto.Message) {
		options := &commonv1.Options{Pack: c.Pack}
		request.ProtoReflect().Set(fieldOf(request, "options"), protoreflect.ValueOfMessage(options.ProtoReflect()))
	})
	if err != nil {
		return errors.New(strings.TrimPrefix(status.Convert(err).Message(), "options.pack: "))
	}
	pack, _ := response.ProtoReflect().Get(fieldOf(response, "pack")).Message().Interface().(*commonv1.Pack)
	return packs.Write(stdout, names[index], pack.GetName(), response.ProtoReflect().Get(fieldOf(response, "rules")).Message())
}

func nameOf(service rpc.Service) string { return rpcinfo.ShortName(service.Desc.ServiceName) }

func fieldOf(message proto.Message, name protoreflect.Name) protoreflect.FieldDescriptor {
	return message.ProtoReflect().Descriptor().Fields().ByName(name)
}
