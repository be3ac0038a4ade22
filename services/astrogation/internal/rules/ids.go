package rules

// The ids of the pack's rows. The rules compare them by their order, and 0 is none.
type (
	// Charts is how well a place is charted.
	Charts int
	// Distance is how far a jump goes.
	Distance int
	// ChartAge is how old the charts are.
	ChartAge int
	// Navicomputer is the state of a navicomputer or astromech.
	Navicomputer int
	// Damage is how badly a ship is damaged.
	Damage int
	// Band is a range band.
	Band int
)

// How well a place is charted, best first.
const (
	MajorRoute Charts = iota + 1
	MinorRoute
	LittleTraveled
	UnknownSpace
)

// The distances, shortest first.
const (
	WithinSystem Distance = iota + 1
	WithinSector
	TwoRegions
	BeyondOneRegion
	BeyondThreeRegions
	BeyondFiveRegions
)

// The ages of charts, newest first.
const (
	CurrentCharts ChartAge = iota + 1
	YearsOld
	DecadesOld
	HalfCenturyOld
	OverACenturyOld
	NeverCharted
)

// The states of a navicomputer, best first.
const (
	Working Navicomputer = iota + 1
	Damaged
	CriticallyDamaged
	Missing
)

// The degrees of damage, least first.
const (
	Unharmed Damage = iota + 1
	LightDamage
	HeavyDamage
)

// The range bands, nearest first.
const (
	Close Band = iota + 1
	Short
	Medium
	Long
	Extreme
)
