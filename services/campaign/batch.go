package campaign

import (
	"cmp"
	"context"

	"google.golang.org/grpc/codes"
	"google.golang.org/protobuf/proto"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/protoio/validation"
	"github.com/paravent-rpg/paravent/internal/rpc/statuses"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
)

// batchAnswerMiB is the size of an answer at which a batch plays no more. It
// leaves room for one more large entry in the 4 MiB that a gRPC client accepts.
const batchAnswerMiB = 2

func (h *handlers) BatchCreateEntries(
	ctx context.Context, req *campaignv1.BatchCreateEntriesRequest,
) (*campaignv1.BatchCreateEntriesResponse, error) {
	if _, err := h.authorize(ctx, req); err != nil {
		return nil, err
	}
	count := len(req.GetEntries())
	entries := make([]*campaignv1.Entry, count)
	sizeBefore := make([]int, count+1)
	done, err := h.log.WriteBatch(ctx, req.GetCampaignId(), count, func(ctx context.Context, i int) (err error) {
		if sizeBefore[i] >= batchAnswerMiB<<20 {
			return fault.New(fault.TooCostly, "entries.answer_full", explain.Int("max", batchAnswerMiB))
		}
		entries[i], err = h.createInBatch(ctx, req.GetCampaignId(), req.GetEntries()[i])
		sizeBefore[i+1] = sizeBefore[i] + proto.Size(entries[i])
		return err
	})
	response := &campaignv1.BatchCreateEntriesResponse{Entries: entries[:done]}
	if err == nil {
		return response, nil
	}
	refusal := statuses.From(err, h.texts, languageOf(ctx))
	if refusal.Code() == codes.Internal {
		h.logger.ErrorContext(ctx, "an entry of a batch failed", "error", err)
	}
	response.Error = refusal.Proto()
	return response, nil
}

// createInBatch works on a copy of the request, which CreateEntry changes, and which may be played again.
func (h *handlers) createInBatch(ctx context.Context, campaignID string, req *campaignv1.CreateEntryRequest) (*campaignv1.Entry, error) {
	req = proto.CloneOf(req)
	req.CampaignId = cmp.Or(req.GetCampaignId(), campaignID)
	if req.GetCampaignId() != campaignID {
		return nil, fault.Invalid("campaignId", "entries.other_campaign")
	}
	if err := validation.Check(req); err != nil {
		return nil, err
	}
	response, err := h.CreateEntry(ctx, req)
	return response.GetEntry(), err
}
