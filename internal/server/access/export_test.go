package access

const (
	WaitingForOneNetwork = maxWaiting / waitingParts
	RecheckAfter         = recheckAfter
)
