package rules

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"
)

// Body 2 and Willpower 2 give both tracks 9 boxes (SR-8).
const testTrack = 9

// replayed is a runner who takes wounds box by box, in order, and who began by sustaining a spell.
type replayed struct {
	Boxes

	dropped bool
}

func replay(wounds []wound) replayed {
	var r replayed
	for _, w := range wounds {
		for range w.boxes {
			if w.kind == Stun && r.Stun < testTrack {
				r.Stun++
			} else {
				r.Physical++
			}
			r.dropped = r.dropped || r.Stun >= testTrack || r.Physical >= testTrack
		}
	}
	return r
}

func randomWound(random *rand.Rand) wound {
	return woundOf(random.IntN(8), []DamageType{Physical, Stun, Stun}[random.IntN(3)])
}

func sustainingRunner() *Runner {
	r := &Runner{Sustained: []string{"Armor"}}
	r.Attributes[Body] = 2
	r.Attributes[Willpower] = 2
	return r
}

func TestCorrectedWoundsComeToWhatTheyWouldHaveInOrder(t *testing.T) {
	p := testPack()
	random := rand.New(rand.NewPCG(1, 2))
	for range 5000 {
		u := Unit{Runner: sustainingRunner()}
		var wounds []wound
		var marks []Marks
		for range 8 {
			at := random.IntN(min(len(wounds)+1, 4))
			if at == len(wounds) {
				wounds = append(wounds, wound{})
				marks = append(marks, Marks{})
			}
			wounds[at] = randomWound(random)
			require.NoError(t, p.checkMarked(u, marks[at], "runner"), wounds)
			p.replaceMarks(u, &marks[at], nil, wounds[at])
			got := replayed{u.Runner.Damage, len(u.Runner.Sustained) == 0}
			require.Equal(t, replay(wounds), got, wounds)
		}
	}
}

func TestAWoundThatIsCorrectedAfterHealingComesBeforeIt(t *testing.T) {
	p := testPack()
	p.RecoveryRaisesDead = true
	random := rand.New(rand.NewPCG(3, 4))
	for range 5000 {
		u := Unit{Runner: sustainingRunner()}
		wounds := []wound{{5 + random.IntN(4), Stun}, {5 + random.IntN(4), Stun}, {3, Physical}}
		marks := make([]Marks, len(wounds))
		for i, w := range wounds {
			p.replaceMarks(u, &marks[i], nil, w)
		}
		healed := Boxes{Physical: random.IntN(4), Stun: random.IntN(4)}
		_, err := p.heal(u.Runner, Restoration{Amount: Recovery{Boxes: healed}}, nil)
		require.NoError(t, err)

		at := random.IntN(2)
		wounds[at] = randomWound(random)
		require.NoError(t, p.checkMarked(u, marks[at], "runner"), wounds)
		p.replaceMarks(u, &marks[at], nil, wounds[at])
		require.Equal(t, replay(wounds).minus(healed), u.Runner.Damage, "%v less %v", wounds, healed)
	}
}

func TestASheetThatDoesNotCountOverflowLosesAWoundsOwn(t *testing.T) {
	u := Unit{Runner: sustainingRunner()}
	u.Runner.Damage = Boxes{Physical: 4, Stun: 9}
	testPack().replaceMarks(u, &Marks{Boxes: Boxes{Physical: 4, Stun: 2}, Overflow: 4}, nil, wound{1, Stun})
	require.Equal(t, Boxes{Stun: 8}, u.Runner.Damage)
}

func TestSpellsStayDroppedOnceARunnerIsHealedAwake(t *testing.T) {
	p := testPack()
	u := Unit{Runner: sustainingRunner()}
	var first Marks
	p.replaceMarks(u, &first, nil, wound{4, Stun})
	p.replaceMarks(u, &Marks{}, nil, wound{5, Stun})
	_, err := p.heal(u.Runner, Restoration{Amount: Recovery{Boxes: Boxes{Stun: 1}}}, nil)
	require.NoError(t, err)
	p.replaceMarks(u, &first, nil, wound{3, Stun})
	require.Equal(t, Boxes{Stun: 7}, u.Runner.Damage)
	require.Empty(t, u.Runner.Sustained)
}
