package main

import (
	"context"
	"fmt"
	"os"
	"strings"

	"google.golang.org/genproto/googleapis/rpc/errdetails"
	"google.golang.org/grpc"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/status"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	shadowrunv1 "github.com/paravent-rpg/paravent/gen/paravent/shadowrun/v1"
)

// message is what a user wrote in the channel.
type message struct {
	id, user, text string
}

// bot serves one channel. It remembers what things are called, and never what state they are in.
// A real one would keep these few fields in its database.
type bot struct {
	campaigns campaignv1.CampaignServiceClient
	shadowrun shadowrunv1.ShadowrunServiceClient
	files     *os.Root

	campaignID string
	fightID    string            // the sheet of the latest /fight
	tokens     map[string]string // by user
	sheets     map[string]sheet  // by name, in lower case
	// imports holds each user's latest /import, from which /keep makes sheets.
	imports map[string]*shadowrunv1.ImportRunnerResponse
}

// sheet is what the bot needs to link to one.
type sheet struct {
	id        string
	isVehicle bool
}

func newBot(conn *grpc.ClientConn, files *os.Root) *bot {
	return &bot{
		campaigns: campaignv1.NewCampaignServiceClient(conn),
		shadowrun: shadowrunv1.NewShadowrunServiceClient(conn),
		files:     files,
		tokens:    map[string]string{},
		sheets:    map[string]sheet{},
		imports:   map[string]*shadowrunv1.ImportRunnerResponse{},
	}
}

// reply runs a command with its author's token, so Paravent decides what they may do and see.
// The reply is therefore for its author alone.
func (b *bot) reply(ctx context.Context, m message) string {
	for _, c := range commands {
		args := c.pattern.FindStringSubmatch(m.text)
		if args == nil {
			continue
		}
		if token := b.tokens[m.user]; token != "" {
			ctx = metadata.AppendToOutgoingContext(ctx, "authorization", "Bearer "+token)
		}
		reply, err := c.run(b, ctx, m, args[1:])
		if err != nil {
			return refusal(err)
		}
		return reply
	}
	return help()
}

func (b *bot) sheetNamed(name string) (sheet, error) {
	found, ok := b.sheets[strings.ToLower(name)]
	if !ok {
		return sheet{}, fmt.Errorf("no sheet is called %q", name)
	}
	return found, nil
}

// refusal words an error. A program would branch on the reason; the message is written for people.
func refusal(err error) string {
	refused := status.Convert(err)
	for _, detail := range refused.Details() {
		if info, ok := detail.(*errdetails.ErrorInfo); ok {
			return fmt.Sprintf("Refused (%s): %s", info.GetReason(), refused.Message())
		}
	}
	return "Refused: " + refused.Message()
}
