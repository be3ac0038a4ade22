package load

import (
	"bufio"
	"bytes"
	"context"
	"crypto/rand"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/emptypb"

	"github.com/paravent-rpg/paravent/e2e/load/internal/client"
	"github.com/paravent-rpg/paravent/e2e/load/internal/lab"
	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
	shadowrunv1 "github.com/paravent-rpg/paravent/gen/paravent/shadowrun/v1"
	"github.com/paravent-rpg/paravent/internal/rpc/statuses"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
)

type serverKind struct {
	name     string
	settings []string
}

var (
	trusting = serverKind{name: "Default"}
	public   = serverKind{"`--public`", []string{"PARAVENT_PUBLIC=true"}}
	// With no rates, only the shares hold a caller back.
	unmetered = serverKind{"`--public`, no rates", []string{"PARAVENT_PUBLIC=true", "PARAVENT_ANONYMOUS_RATE=0", "PARAVENT_MEMBER_RATE=0"}}
)

// greed is one way of taking too much. start returns once it is at its worst, and it lasts until the caller is stopped.
type greed struct {
	name   string
	server serverKind
	start  func(*greedy, context.Context) error
}

var greeds = []greed{
	{"Does nothing", trusting, func(*greedy, context.Context) error { return nil }},
	{"300 callers ask for heavy advice", trusting, (*greedy).askForAdvice},
	{"300 callers ask for heavy advice", unmetered, (*greedy).askForAdvice},
	{"A player posts bulky private entries", public, (*greedy).fillTheLog},
	{"Stalls 8 bodies of 1 MiB", public, (*greedy).stallLargeBodies},
	{"Opens 4,096 feeds through 128 members", unmetered, (*greedy).openFeeds},
	{"Holds 8,192 idle connections to each port", public, (*greedy).holdConnections},
	{"Reads none of 96 exports", trusting, (*greedy).ignoreExports},
	{"200 callers write with a wrong token", trusting, (*greedy).guessTokens},
	{"Stalls 256 bodies with no token", trusting, (*greedy).stallEntries},
	{"4 callers import files of 16 MiB", trusting, (*greedy).importFiles},
}

// refusalPause follows a refusal, or the generator's retries would take the cores that it shares with the server.
const refusalPause = 50 * time.Millisecond

// greedy is a caller who takes all that it can.
type greedy struct {
	server *lab.Process
	to     *client.Client
	other  *polite
	turn   time.Duration

	tried, refused atomic.Int64

	ctx     context.Context
	cancel  context.CancelFunc
	running sync.WaitGroup
}

func newGreedy(ctx context.Context, server *lab.Process, other *polite, turn time.Duration) (*greedy, error) {
	to, err := client.From(greedyAddress, "http://"+server.HTTP, server.GRPC)
	if err != nil {
		return nil, err
	}
	g := &greedy{server: server, to: to, other: other, turn: turn}
	g.ctx, g.cancel = context.WithCancel(ctx)
	return g, nil
}

func (g *greedy) stop() {
	g.cancel()
	g.running.Wait()
	g.to.Close()
}

// isBrief is true of a run that only checks correctness.
func (g *greedy) isBrief() bool { return g.turn < time.Second }

// scaled shrinks a count for a brief run.
func (g *greedy) scaled(count int) int { return max(1, int(float64(count)*min(1, g.turn.Seconds()))) }

func (g *greedy) count(served bool) {
	g.tried.Add(1)
	if !served {
		g.refused.Add(1)
	}
}

// repeat has each of some callers make one call after another.
func (g *greedy) repeat(ctx context.Context, callers int, call func() error) {
	for range callers {
		g.running.Go(func() {
			for ctx.Err() == nil {
				err := call()
				g.count(err == nil)
				if err != nil {
					time.Sleep(refusalPause)
				}
			}
		})
	}
}

// send opens a connection that stays open, and writes some text to it.
func (g *greedy) send(ctx context.Context, address, text string) (net.Conn, error) {
	conn, err := client.Dial(ctx, greedyAddress, address)
	if err != nil {
		return nil, err
	}
	context.AfterFunc(ctx, func() { conn.Close() })
	_, _ = io.WriteString(conn, text) // If the server has closed it, the next read says so.
	return conn, nil
}

// request sends a request's line and headers, and counts whether the first status is the one that it hopes for.
func (g *greedy) request(ctx context.Context, line, headers string, hoped int) error {
	conn, err := g.send(ctx, g.server.HTTP, line+" HTTP/1.1\r\nHost: localhost\r\n"+headers+"\r\n")
	if err != nil {
		return err
	}
	status, _ := bufio.NewReaderSize(conn, 64).ReadString('\n')
	g.count(strings.HasPrefix(status, fmt.Sprint("HTTP/1.1 ", hoped)))
	return nil
}

func (g *greedy) askForAdvice(ctx context.Context) error {
	heavy := adviseTestOf(190)
	if _, err := heavy.ask(ctx, g.to.GRPC, true); err != nil {
		return err
	}
	g.repeat(ctx, 300, func() error {
		_, err := heavy.ask(ctx, g.to.GRPC, false)
		return err
	})
	return nil
}

// addPlayer returns a campaign as a new player holds it.
func (c campaign) addPlayer(ctx context.Context, to *client.Client, name string) (campaign, error) {
	request := &campaignv1.CreateMemberRequest{CampaignId: c.id, Name: name}
	created, err := campaignv1.NewCampaignServiceClient(to.GRPC).CreateMember(c.signIn(ctx), request)
	return campaign{id: c.id, token: created.GetToken()}, err
}

// bulkyAction is a test whose modifiers have names that JSON writes in six bytes a character.
var bulkyAction = sync.OnceValue(func() *campaignv1.Action {
	action := proto.CloneOf(rollAction)
	test := action.GetShadowrun().GetRollTest().GetTest()
	for i := range 200 {
		modifier := &commonv1.Modifier{Label: fmt.Sprint(i, strings.Repeat("\x01", 250)), Value: int32(1 - i%2*2)}
		test.Modifiers = append(test.Modifiers, modifier)
	}
	return action
})

func (g *greedy) postBulky(ctx context.Context, c campaign) error {
	request := &campaignv1.CreateEntryRequest{CampaignId: c.id, Action: bulkyAction(), Visibility: campaignv1.Visibility_VISIBILITY_PRIVATE}
	return g.to.GRPC.Invoke(c.signIn(ctx), campaignv1.CampaignService_CreateEntry_FullMethodName, request, &emptypb.Empty{})
}

// fillTheLog posts in the well-behaved caller's campaign, until its share is full. A run that only checks correctness stops sooner.
func (g *greedy) fillTheLog(ctx context.Context) error {
	player, err := g.other.campaign.addPlayer(ctx, g.other.to, "Greedy")
	if err != nil {
		return err
	}
	for began := time.Now(); !g.isBrief() || time.Since(began) < 10*g.turn; {
		err := g.postBulky(ctx, player)
		g.count(err == nil)
		switch reason := statuses.ReasonOf(err); {
		case reason == fault.CampaignFull:
			return nil
		case reason == fault.RateLimited:
			time.Sleep(refusalPause)
		case err != nil:
			return err
		}
	}
	return nil
}

func (g *greedy) stallBodies(ctx context.Context, path string, bodies, size int) error {
	for range bodies {
		headers := fmt.Sprintf("Expect: 100-continue\r\nContent-Length: %d\r\n", size)
		if err := g.request(ctx, "POST "+path, headers, http.StatusContinue); err != nil {
			return err
		}
	}
	return nil
}

func (g *greedy) stallLargeBodies(ctx context.Context) error {
	return g.stallBodies(ctx, emptyCall.Route, 8, mebibyte)
}

func (g *greedy) stallEntries(ctx context.Context) error {
	var stalling errgroup.Group
	for range 16 {
		stalling.Go(func() error { return g.stallBodies(ctx, "/v1/campaigns/"+g.other.campaign.id+"/entries", 16, 100) })
	}
	return stalling.Wait()
}

func (g *greedy) openFeeds(ctx context.Context) error {
	campaigns, err := createCampaigns(ctx, g.to, 4)
	if err != nil {
		return err
	}
	for i := range g.scaled(128) {
		player, err := campaigns[i%len(campaigns)].addPlayer(ctx, g.to, fmt.Sprint("Player ", i))
		if err != nil {
			return err
		}
		for range 32 {
			request := &campaignv1.WatchEntriesRequest{CampaignId: player.id, AfterSequence: int32(1 + i/len(campaigns))}
			feed, err := campaignv1.NewCampaignServiceClient(g.to.GRPC).WatchEntries(player.signIn(ctx), request)
			if err != nil {
				return err
			}
			_, err = feed.Recv()
			g.count(err == nil)
		}
	}
	return nil
}

// http2Greeting is the preface of a client, and an empty frame of settings.
const http2Greeting = "PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n\x00\x00\x00\x04\x00\x00\x00\x00\x00"

func (g *greedy) holdConnections(ctx context.Context) error {
	greetings := map[string]string{g.server.HTTP: "GET /livez HTTP/1.1\r\nHost: localhost\r\n\r\n", g.server.GRPC: http2Greeting}
	for range g.scaled(8192) {
		for address, greeting := range greetings {
			conn, err := g.send(ctx, address, greeting)
			if err != nil {
				return err
			}
			_, err = conn.Read(make([]byte, 1))
			g.count(err == nil)
			if err != nil {
				conn.Close()
			}
		}
	}
	return nil
}

// ignoreExports makes a log that is longer than the system's socket buffers.
func (g *greedy) ignoreExports(ctx context.Context) error {
	campaigns, err := createCampaigns(ctx, g.to, 1)
	if err != nil {
		return err
	}
	own := campaigns[0]
	for range g.scaled(20) {
		if err := g.postBulky(ctx, own); err != nil {
			return err
		}
	}
	route := strings.Replace(client.Method(campaignv1.CampaignService_ExportEntries_FullMethodName).Route, "{campaign_id}", own.id, 1)
	for range 96 {
		_, err := g.send(ctx, g.server.HTTP, "GET "+route+" HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer "+own.token+"\r\n\r\n")
		if err != nil {
			return err
		}
	}
	time.Sleep(g.turn)
	return nil
}

func (g *greedy) guessTokens(ctx context.Context) error {
	g.repeat(ctx, 200, func() error {
		_, err := campaign{id: g.other.campaign.id, token: "pvm_" + rand.Text()}.roll(ctx, g.to.GRPC, false)
		return err
	})
	return nil
}

func (g *greedy) importFiles(ctx context.Context) error {
	var file bytes.Buffer
	file.WriteString("<character><name>Bulky</name><attributes>")
	for name := range strings.FieldsSeq("BOD AGI REA STR CHA INT LOG WIL EDG") {
		fmt.Fprintf(&file, "<attribute><name>%s</name><totalvalue>3</totalvalue></attribute>", name)
	}
	fmt.Fprintf(&file, "</attributes><mugshot>%s</mugshot></character>", strings.Repeat("A", 16*mebibyte-1024))
	body, err := protojson.Marshal(&shadowrunv1.ImportRunnerRequest{File: file.Bytes()})
	if err != nil {
		return err
	}
	method := client.Method(shadowrunv1.ShadowrunService_ImportRunner_FullMethodName)
	upload := func() error { return g.to.REST.Do(ctx, method.Verb, method.Route, body, io.Discard) }
	if err := upload(); err != nil {
		return err
	}
	g.repeat(ctx, 4, upload)
	return nil
}
