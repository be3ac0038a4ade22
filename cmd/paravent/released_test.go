package main

import (
	"fmt"
	"net/http"
	"path/filepath"
	"strings"
	"testing"

	"github.com/alecthomas/kong"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"google.golang.org/genproto/googleapis/api/annotations"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/descriptorpb"

	"github.com/paravent-rpg/paravent/gateway"
	"github.com/paravent-rpg/paravent/internal/protoio/rpcinfo"
	"github.com/paravent-rpg/paravent/internal/testkit/scenario"
	"github.com/paravent-rpg/paravent/services/campaign"
)

// buf breaking watches the rest of the contract, but not its routes.
func TestReleasedRoutesStay(t *testing.T) {
	var released descriptorpb.FileDescriptorSet
	require.NoError(t, proto.Unmarshal([]byte(read(t, filepath.Join(repository, "proto", "released.binpb"))), &released))
	checked := 0
	for _, file := range released.GetFile() {
		for _, service := range file.GetService() {
			for _, rpc := range service.GetMethod() {
				name := fmt.Sprintf("/%s.%s/%s", file.GetPackage(), service.GetName(), rpc.GetName())
				method := rpcinfo.Named(name)
				require.NotNil(t, method, "%s is gone", name)
				was, is := routeIn(rpc.GetOptions()), routeIn(method.Descriptor.Options())
				assert.True(t, proto.Equal(was, is), "%s was at %v", name, was)
				checked++
			}
		}
	}
	assert.Positive(t, checked)
}

func routeIn(options proto.Message) proto.Message {
	return proto.GetExtension(options, annotations.E_Http).(*annotations.HttpRule)
}

// Add to the file at each release, and never take a line out.
func TestReleasedFlagsStay(t *testing.T) {
	var present []string
	note := func(command string, flags []*kong.Flag) {
		present = append(present, command)
		for _, f := range flags {
			present = append(present, strings.Join(append([]string{command, "--" + f.Name}, f.Envs...), " "))
		}
	}
	root := grammar(t, &commands{})
	note("paravent", root.Flags)
	for _, command := range root.Leaves(false) {
		note("paravent "+command.Path(), command.Flags)
	}
	note("gateway", grammar(t, &gateway.Command{}).Flags)
	note("campaign", grammar(t, &campaign.Commands{}).DefaultCmd.Flags)

	file := filepath.Join(repository, "cmd", "paravent", "testdata", "released-flags.txt")
	released := strings.Split(strings.TrimSpace(read(t, file)), "\n")
	assert.Subset(t, present, released)
}

// Each folder holds the built-in packs as one release showed them, whole. Never change it.
func TestReleasedPacksStillLoad(t *testing.T) {
	for _, release := range []string{"packs-1", "packs-2"} {
		dir := filepath.Join(repository, "cmd", "paravent", "testdata", release)
		_, client := launch(t, "--packs", dir)
		files, err := filepath.Glob(filepath.Join(dir, "*.yaml"))
		require.NoError(t, err)
		require.Len(t, files, 5)
		for _, file := range files {
			name := strings.TrimSuffix(filepath.Base(file), ".yaml")
			game, _, _ := strings.Cut(name, "-")
			reply := client.Do(t, http.MethodGet, "/v1/"+game+"/rules?options.pack="+name, "")
			assert.Equal(t, name, scenario.Pick(reply.JSON, "pack.name"), reply.Text)
		}
	}
}
