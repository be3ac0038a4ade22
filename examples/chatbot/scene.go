package main

import (
	"context"
	"errors"
	"fmt"

	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
	shadowrunv1 "github.com/paravent-rpg/paravent/gen/paravent/shadowrun/v1"
)

// playScene has Ghost pick a lock, fail, and spend her last point of Edge.
func playScene(ctx context.Context, rules shadowrunv1.ShadowrunServiceClient) error {
	lock := &shadowrunv1.Test{Pool: 6, Threshold: new(int32(3)), Runner: &shadowrunv1.Runner{Name: "Ghost", Edge: 3, EdgePoints: 1}}

	fmt.Println("ghost> /odds 6 vs 3")
	odds, err := rules.GetTestOdds(ctx, &shadowrunv1.GetTestOddsRequest{Test: lock})
	if err != nil {
		return err
	}
	fmt.Printf("  bot> %.0f%% to succeed\n", 100*odds.GetOdds().GetSuccess())

	fmt.Println("ghost> /roll 6 vs 3, with my own dice")
	rolled, err := rollAtTheTable(ctx, rules, lock, [][]int32{{5, 2, 3, 4, 2, 6}})
	if err != nil {
		return err
	}
	tell(rolled.GetReport())

	// The service keeps nothing: the bot passes back the roll and the runner that it was given.
	fmt.Println("ghost> /edge reroll")
	rerolled, err := rules.SpendEdge(ctx, &shadowrunv1.SpendEdgeRequest{
		Spending: &shadowrunv1.EdgeSpending{
			EdgeUse: shadowrunv1.EdgeUse_EDGE_USE_REROLL, Rolled: rolled.GetRolled(), Runner: rolled.GetRunner(),
		},
		// A seed from the chat message's id makes a retry roll the same dice.
		Dice: &commonv1.Dice{Seed: new("message-1042")},
	})
	if err != nil {
		return err
	}
	tell(rerolled.GetReport())
	fmt.Printf("  bot> Hits: %d. Edge left: %d\n", rerolled.GetVerdict().GetHits(), rerolled.GetRunner().GetEdgePoints())

	fmt.Println("ghost> /roll 6 with edge")
	withEdge := &shadowrunv1.Test{Pool: 6, EdgeUse: shadowrunv1.EdgeUse_EDGE_USE_BEFORE_ROLL, Runner: rerolled.GetRunner()}
	if err := expectRefusal(ctx, rules, withEdge); err != nil {
		return err
	}
	fmt.Println("ghost> /roll 999")
	return expectRefusal(ctx, rules, &shadowrunv1.Test{Pool: 999})
}

// rollAtTheTable starts with no dice, and asks the player for those that the rules want.
func rollAtTheTable(
	ctx context.Context, rules shadowrunv1.ShadowrunServiceClient, test *shadowrunv1.Test, throws [][]int32,
) (*shadowrunv1.RollTestResponse, error) {
	request := &shadowrunv1.RollTestRequest{Test: test, Dice: &commonv1.Dice{}}
	for {
		response, err := rules.RollTest(ctx, request)
		wanted := errorInfo(err)
		if wanted.GetReason() != "MORE_DICE_NEEDED" || len(throws) == 0 {
			return response, err
		}
		fmt.Printf("  bot> Roll %sd%s\nghost> %v\n", wanted.GetMetadata()["count"], wanted.GetMetadata()["sides"], throws[0])
		request.Dice.Faces = append(request.Dice.Faces, throws[0]...)
		throws = throws[1:]
	}
}

func expectRefusal(ctx context.Context, rules shadowrunv1.ShadowrunServiceClient, test *shadowrunv1.Test) error {
	_, err := rules.RollTest(ctx, &shadowrunv1.RollTestRequest{Test: test})
	if err == nil {
		return errors.New("the test should have been refused")
	}
	return tellRefusal(err)
}

func tell(report *commonv1.Report) {
	fmt.Println("  bot>", report.GetSummary())
	for _, step := range report.GetSteps() {
		fmt.Printf("       %s  %s\n", step.GetRule(), step.GetText())
	}
}
