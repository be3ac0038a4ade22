// Command scene plays a short Shadowrun scene through the client that oapi-codegen writes beside it.
package main

import (
	"context"
	"fmt"
	"log"
	"net/http"
	"os"
)

func must[T any](answer T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return answer
}

func bearer(token string) RequestEditorFn {
	return func(_ context.Context, r *http.Request) error {
		r.Header.Set("Authorization", "Bearer "+token)
		return nil
	}
}

func tableDice(faces ...int32) *ParaventCommonV1Dice { return &ParaventCommonV1Dice{Faces: &faces} }

func main() {
	ctx := context.Background()
	api := must(NewClientWithResponses(os.Args[1]))
	threeDice := ParaventShadowrunV1Test{Pool: new(int32(3))}

	created := must(api.CampaignServiceCreateCampaignWithResponse(ctx, ParaventCampaignV1CreateCampaignRequest{Name: "Seattle"})).JSON200
	id, gm := created.Campaign.Id, bearer(created.GmToken)
	joined := must(api.CampaignServiceCreateMemberWithResponse(ctx, id, ParaventCampaignV1CreateMemberBody{Name: "Ann"}, gm)).JSON200
	ann := bearer(joined.Token)

	odds := must(api.ShadowrunServiceGetTestOddsWithResponse(ctx, ParaventShadowrunV1GetTestOddsRequest{Test: threeDice})).JSON200
	fmt.Printf("odds: %.4f\n", odds.Odds.Success)

	action := ParaventCampaignV1Action{Shadowrun: &ParaventCampaignV1ShadowrunAction{
		RollTest: &ParaventShadowrunV1RollTestRequest{Test: threeDice},
	}}
	lock := ParaventCampaignV1CreateEntryBody{Action: &action, Label: new("Pick the lock")}
	rolled := must(api.CampaignServiceCreateEntryWithResponse(ctx, id, lock, ann)).JSON200.Entry
	fmt.Println("dice:", len(rolled.Result.Shadowrun.RollTest.Report.Roll.Dice))
	page := must(api.CampaignServiceListEntriesWithResponse(ctx, id, &CampaignServiceListEntriesParams{AfterSequence: new(int32(2))}, gm))
	fmt.Println("the GM reads:", page.JSON200.Entries[0].Label)

	guards := []ParaventShadowrunV1BatchCall{
		{RollTest: &ParaventShadowrunV1RollTestRequest{Test: threeDice, Dice: tableDice(5, 6, 2)}},
		{RollTest: &ParaventShadowrunV1RollTestRequest{Test: threeDice, Dice: tableDice(5)}},
	}
	answers := must(api.ShadowrunServiceRunBatchWithResponse(ctx, ParaventShadowrunV1RunBatchRequest{Calls: &guards})).JSON200.Answers
	fmt.Println("guards:", answers[0].RollTest.Hits, *(*answers[1].Error.Details)[0].Reason)

	stranger := must(api.CampaignServiceCreateEntryWithResponse(ctx, id, lock)).JSON401
	fmt.Println("a stranger:", *(*stranger.Details)[0].Reason)
	unnamed := must(api.CampaignServiceCreateCampaignWithResponse(ctx, ParaventCampaignV1CreateCampaignRequest{})).JSON400
	fmt.Println("missing:", (*(*unnamed.Details)[2].FieldViolations)[0].Field)
}
