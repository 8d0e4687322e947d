package horsewalk

// The engine says only that a job is too big. Here that is put into words, and remedies are found by trial:
// the query is changed in one field and planned again, through the same checks as any other.

import (
	"errors"
	"math"
	"strconv"
	"time"

	"github.com/horsewalk/horsewalk/internal/arith/cost"
	"github.com/horsewalk/horsewalk/internal/arith/linrec"
	"github.com/horsewalk/horsewalk/internal/count/engine"
	"github.com/horsewalk/horsewalk/internal/count/graph"
	"github.com/horsewalk/horsewalk/internal/count/plan"
	"github.com/horsewalk/horsewalk/internal/message"
)

const (
	// A limit above these is not worth suggesting.
	plausibleSeconds = 30 * 24 * 3600
	plausibleBytes   = 1 << 40
	// With more starts and targets than this, the trials would hold up the refusal.
	mostEndsTried = 1 << 16

	usualPrime = 1_000_000_007
)

// trial plans a query, and returns the error that it would meet.
type trial func(Query) error

func hasTooManyEndsToTry(q Query) bool { return len(q.From.list)+len(q.To.list) > mostEndsTried }

func (try trial) fits(q Query) bool {
	if hasTooManyEndsToTry(q) {
		return false
	}
	err := try(q)
	return err == nil || errors.Is(err, plan.ErrNotTried)
}

// toTheEnd returns the trial for a stream that was cut short before the length next. What can make the last item can
// make them all, but that one may be easy by being 0, so the one before it is tried too, and the one that was refused.
func (try trial) toTheEnd(next int64) trial {
	return func(q Query) error {
		last := q.Steps.max
		for _, steps := range [...]int64{next, max(next, last-1), last} {
			q.Steps = Exactly(steps)
			if err := try(q); err != nil && !errors.Is(err, plan.ErrNotTried) {
				return err
			}
		}
		return nil
	}
}

// refusal returns the LimitError for a job that is too big.
func refusal(err error, q Query, try trial) *LimitError {
	var remedies []Remedy
	if cut, ok := errors.AsType[*engine.CutShort](err); ok {
		try = try.toTheEnd(cut.Next)
		remedies = append(otherWays(q, try), Remedy{"Steps", Between(q.Steps.min, cut.Last).String()})
	} else {
		remedies = append(otherWays(q, try), shorterWalks(q, try)...)
	}

	reason, advice := message.New("%v", err), message.New("a smaller board or shorter walks")
	if !q.Steps.isRange() {
		advice = message.New("a smaller board")
	}
	var needed cost.Cost
	if wide, ok := errors.AsType[*graph.SizeError](err); ok {
		reason, advice = tooWide(wide), message.New("closer points, shorter moves or a smaller board")
	} else if tooBig, ok := errors.AsType[*plan.TooBig](err); ok {
		reason, needed = tooCostly(tooBig, q.limit()), tooBig.Cost
		switch raised := higherLimits(q, needed, try); len(raised) {
		case 1:
			remedies = append(remedies, raised...)
		case 2: // a remedy is a single change
			advice = message.New("raising both limits, or %v", advice)
		}
	}
	if len(remedies) == 0 {
		reason = message.New("%v; try %v", reason, advice)
	}
	e := limitError(reason)
	e.Remedies, e.Estimate = remedies, publicEstimate(needed)
	return e
}

func isTooBig(err error) bool { return engine.IsRefusal(err) || errors.Is(err, linrec.ErrNoMemory) }

func tooWide(e *graph.SizeError) message.Text {
	if e.IsEndless() {
		return message.New("the walks spread over more than 10^17 points of the board, and the limit is 2^24 (4096x4096)")
	}
	return message.New("the walks spread over %dx%d points of the board, and the limit is 2^24 (4096x4096)", e.Width, e.Height)
}

func tooCostly(e *plan.TooBig, limit plan.Limit) message.Text {
	var needs []message.Text
	if e.Seconds > limit.Seconds {
		needs = append(needs, message.New("%v (the limit is %v)", about(e.Seconds, timeUnits), inUnits(limit.Seconds, timeUnits)))
	}
	if math.IsInf(e.Bytes, 1) {
		needs = append(needs, message.New("more memory than a program can have"))
	} else if e.Bytes > limit.Bytes {
		needs = append(needs, message.New("%v of memory (the limit is %v)", about(e.Bytes, byteUnits), inUnits(limit.Bytes, byteUnits)))
	}
	if e.Why.IsEmpty() {
		return message.New("this would take %v", message.And(needs...))
	}
	return message.New("%v, so this would take %v", e.Why, message.And(needs...))
}

// otherWays returns the remedies that keep the walks.
func otherWays(q Query, try trial) (remedies []Remedy) {
	if auto := q; q.Method != "" && q.Method != MethodAuto {
		if auto.Method = MethodAuto; try.fits(auto) {
			remedies = append(remedies, Remedy{"Method", string(MethodAuto)})
		}
	}
	if underPrime := q; q.Mod != usualPrime {
		if underPrime.Mod = usualPrime; try.fits(underPrime) {
			remedies = append(remedies, Remedy{"Mod", strconv.Itoa(usualPrime)})
		}
	}
	return remedies
}

// shorterWalks returns the remedy with the greatest round number of moves that fits, if there is one.
func shorterWalks(q Query, try trial) []Remedy {
	least, most, isRange := q.Steps.Range()
	if !isRange || hasTooManyEndsToTry(q) {
		return nil
	}
	shorter := func(steps int64) Query {
		if q.Steps = Between(min(least, steps), steps); steps <= least && most-least < steps { // a few lengths, far out
			q.Steps = Between(steps-(most-least), steps)
		}
		return q
	}
	// The length below is tried too: one of two may fit only by having the wrong parity, and a picture of a table needs
	// the layer before. A trial that was cut off proves nothing here, since some shorter length can always be tried in full.
	round := roundNumbersBelow(most)
	fits := func(i int64) bool {
		withLayerBefore := shorter(round[i])
		withLayerBefore.Steps.min = max(0, withLayerBefore.Steps.min-1)
		return try(shorter(round[i])) == nil && try(shorter(round[i]-1)) == nil && try(withLayerBefore) == nil
	}
	if i := plan.LastTrue(-1, int64(len(round)-1), fits); i >= 0 {
		return []Remedy{{"Steps", shorter(round[i]).Steps.String()}}
	}
	return nil
}

// roundNumbersBelow lists 1 to 20, and then 50, 100, 200, 500 and so on.
func roundNumbersBelow(limit int64) []int64 {
	var round []int64
	for n := int64(1); n < min(limit, 20); n++ {
		round = append(round, n)
	}
	for power := int64(10); power < 1e18; power *= 10 {
		for _, n := range [...]int64{2 * power, 5 * power, 10 * power} {
			if n < limit {
				round = append(round, n)
			}
		}
	}
	return round
}

// higherLimits returns the limits that would have to be raised, for the refused stage and any that can be tried after it.
func higherLimits(q Query, needed cost.Cost, try trial) []Remedy {
	var higherTime, higherMemory []Remedy
	for {
		if needed.Seconds > plausibleSeconds || needed.Bytes > min(plausibleBytes, addressable) {
			return nil
		}
		if needed.Seconds > q.limit().Seconds {
			seconds, value := roundedUp(needed.Seconds, timeUnits)
			q.MaxTime, higherTime = time.Duration(math.Round(seconds*1e9)), []Remedy{{"MaxTime", value}}
		}
		if needed.Bytes > q.limit().Bytes {
			bytes, value := roundedUp(needed.Bytes, byteUnits)
			q.MaxMemory, higherMemory = int64(bytes), []Remedy{{"MaxMemory", value}}
		}
		err := try(q)
		next, tooBig := errors.AsType[*plan.TooBig](err)
		if !tooBig && isTooBig(err) {
			return nil
		}
		if !tooBig {
			return append(higherTime, higherMemory...)
		}
		needed = next.Cost
	}
}
