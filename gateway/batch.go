package gateway

import (
	"net/http"

	"github.com/grpc-ecosystem/grpc-gateway/v2/runtime"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/paravent-rpg/paravent/internal/protoio/lenient"
	"github.com/paravent-rpg/paravent/internal/protoio/rpcinfo"
	"github.com/paravent-rpg/paravent/internal/rpc"
	"github.com/paravent-rpg/paravent/internal/rpc/statuses"
	"github.com/paravent-rpg/paravent/internal/texts"
)

func (api *rest) batchHandler(method *rpcinfo.Method) runtime.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request, pathValues map[string]string) {
		exchange := &batchExchange{unaryExchange: unaryExchange{w: w, r: r, pathValues: pathValues}, batch: method.Batch}
		if err := api.call(w, r, method, exchange); err != nil {
			writeError(w, r, err)
		}
	}
}

// batchExchange is the [rpc.Exchange] of a batch whose calls fail alone. A call that cannot be read goes to
// the service as an empty one, which keeps its place. The service's answer to it is then replaced with the cause.
type batchExchange struct {
	unaryExchange

	batch   *rpcinfo.Batch
	request proto.Message
	unread  map[int]error // by the index of the call
}

func (e *batchExchange) ReadRequest(call *rpc.Call, request proto.Message) error {
	e.request = request
	return decodeRequest(e.r, e.pathValues, call, request, func(data []byte, request proto.Message) (err error) {
		e.unread, err = lenient.Batch(data, request, e.batch.Calls, e.batch.MaxCalls)
		return err
	})
}

func (e *batchExchange) Send(response proto.Message) error {
	if len(e.unread) == 0 {
		return e.unaryExchange.Send(response)
	}
	// The answers may be attached already encoded, so decode them first.
	data, err := proto.Marshal(response)
	if err != nil {
		return err
	}
	decoded := response.ProtoReflect().New()
	if err := proto.Unmarshal(data, decoded.Interface()); err != nil {
		return err
	}
	lang := rpc.LanguageOf(e.request, e.r.Header.Values(rpc.LanguageHeader))
	answers := decoded.Mutable(e.batch.Answers).List()
	errorField := e.batch.Answers.Message().Fields().ByName("error")
	for i, cause := range e.unread {
		status := statuses.From(cause, texts.Shared(), lang).Proto()
		answers.Get(i).Message().Set(errorField, protoreflect.ValueOfMessage(status.ProtoReflect()))
	}
	return e.unaryExchange.Send(decoded.Interface())
}
