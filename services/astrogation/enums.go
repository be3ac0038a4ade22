package astrogation

import (
	astrogationv1 "github.com/paravent-rpg/paravent/gen/paravent/astrogation/v1"
	"github.com/paravent-rpg/paravent/internal/rulekit/enum"
	"github.com/paravent-rpg/paravent/services/astrogation/internal/rules"
)

// Where a table does not list the rules' zero, that stands for the contract's unspecified value.

var chartsEnum = enum.Table[rules.Charts, astrogationv1.Charts]{
	rules.MajorRoute:     astrogationv1.Charts_CHARTS_MAJOR_ROUTE,
	rules.MinorRoute:     astrogationv1.Charts_CHARTS_MINOR_ROUTE,
	rules.LittleTraveled: astrogationv1.Charts_CHARTS_LITTLE_TRAVELED,
	rules.UnknownSpace:   astrogationv1.Charts_CHARTS_UNKNOWN_SPACE,
}

var distanceEnum = enum.Table[rules.Distance, astrogationv1.Distance]{
	rules.WithinSystem:       astrogationv1.Distance_DISTANCE_SYSTEM,
	rules.WithinSector:       astrogationv1.Distance_DISTANCE_SECTOR,
	rules.TwoRegions:         astrogationv1.Distance_DISTANCE_TWO_REGIONS,
	rules.BeyondOneRegion:    astrogationv1.Distance_DISTANCE_BEYOND_ONE_REGION,
	rules.BeyondThreeRegions: astrogationv1.Distance_DISTANCE_BEYOND_THREE_REGIONS,
	rules.BeyondFiveRegions:  astrogationv1.Distance_DISTANCE_BEYOND_FIVE_REGIONS,
}

var chartAgeEnum = enum.Table[rules.ChartAge, astrogationv1.ChartAge]{
	rules.CurrentCharts:   astrogationv1.ChartAge_CHART_AGE_CURRENT,
	rules.YearsOld:        astrogationv1.ChartAge_CHART_AGE_YEARS,
	rules.DecadesOld:      astrogationv1.ChartAge_CHART_AGE_DECADES,
	rules.HalfCenturyOld:  astrogationv1.ChartAge_CHART_AGE_HALF_CENTURY,
	rules.OverACenturyOld: astrogationv1.ChartAge_CHART_AGE_OVER_A_CENTURY,
	rules.NeverCharted:    astrogationv1.ChartAge_CHART_AGE_NEVER_CHARTED,
}

var navicomputerEnum = enum.Table[rules.Navicomputer, astrogationv1.Navicomputer]{
	rules.Working:           astrogationv1.Navicomputer_NAVICOMPUTER_WORKING,
	rules.Damaged:           astrogationv1.Navicomputer_NAVICOMPUTER_DAMAGED,
	rules.CriticallyDamaged: astrogationv1.Navicomputer_NAVICOMPUTER_CRITICAL,
	rules.Missing:           astrogationv1.Navicomputer_NAVICOMPUTER_MISSING,
}

var damageEnum = enum.Table[rules.Damage, astrogationv1.Damage]{
	rules.Unharmed:    astrogationv1.Damage_DAMAGE_NONE,
	rules.LightDamage: astrogationv1.Damage_DAMAGE_LIGHT,
	rules.HeavyDamage: astrogationv1.Damage_DAMAGE_HEAVY,
}

var bandEnum = enum.Table[rules.Band, astrogationv1.RangeBand]{
	rules.Close:   astrogationv1.RangeBand_RANGE_BAND_CLOSE,
	rules.Short:   astrogationv1.RangeBand_RANGE_BAND_SHORT,
	rules.Medium:  astrogationv1.RangeBand_RANGE_BAND_MEDIUM,
	rules.Long:    astrogationv1.RangeBand_RANGE_BAND_LONG,
	rules.Extreme: astrogationv1.RangeBand_RANGE_BAND_EXTREME,
}

var kindEnum = enum.Table[rules.Kind, astrogationv1.DieKind]{
	rules.Proficiency: astrogationv1.DieKind_DIE_KIND_PROFICIENCY,
	rules.Ability:     astrogationv1.DieKind_DIE_KIND_ABILITY,
	rules.Boost:       astrogationv1.DieKind_DIE_KIND_BOOST,
	rules.Challenge:   astrogationv1.DieKind_DIE_KIND_CHALLENGE,
	rules.Difficulty:  astrogationv1.DieKind_DIE_KIND_DIFFICULTY,
	rules.Setback:     astrogationv1.DieKind_DIE_KIND_SETBACK,
}

var symbolEnum = enum.Table[rules.Symbol, astrogationv1.Symbol]{
	rules.Success:   astrogationv1.Symbol_SYMBOL_SUCCESS,
	rules.Advantage: astrogationv1.Symbol_SYMBOL_ADVANTAGE,
	rules.Triumph:   astrogationv1.Symbol_SYMBOL_TRIUMPH,
	rules.Failure:   astrogationv1.Symbol_SYMBOL_FAILURE,
	rules.Threat:    astrogationv1.Symbol_SYMBOL_THREAT,
	rules.Despair:   astrogationv1.Symbol_SYMBOL_DESPAIR,
}

var helpEnum = enum.Table[rules.Help, astrogationv1.Help]{
	rules.SuitableHelp:  astrogationv1.Help_HELP_UNSPECIFIED,
	rules.NoHelp:        astrogationv1.Help_HELP_NONE,
	rules.SkilledHelp:   astrogationv1.Help_HELP_SKILLED,
	rules.UnskilledHelp: astrogationv1.Help_HELP_UNSKILLED,
}

var tableEnum = enum.Table[rules.Table, astrogationv1.SpendTable]{
	rules.CalculationTable: astrogationv1.SpendTable_SPEND_TABLE_CALCULATION,
	rules.TravelTable:      astrogationv1.SpendTable_SPEND_TABLE_TRAVEL,
	rules.EquipmentTable:   astrogationv1.SpendTable_SPEND_TABLE_EQUIPMENT,
}

var calculationTimeEnum = enum.Table[rules.CalculationTime, astrogationv1.CalculationTime]{
	rules.MinimumTime: astrogationv1.CalculationTime_CALCULATION_TIME_MINIMUM,
	rules.MaximumTime: astrogationv1.CalculationTime_CALCULATION_TIME_MAXIMUM,
	rules.MicroJump:   astrogationv1.CalculationTime_CALCULATION_TIME_MICRO_JUMP,
}

var sourceEnum = enum.Table[rules.Source, astrogationv1.DiceSource]{
	rules.FromPilot:            astrogationv1.DiceSource_DICE_SOURCE_PILOT,
	rules.FromBaseDifficulty:   astrogationv1.DiceSource_DICE_SOURCE_BASE_DIFFICULTY,
	rules.FromChartAge:         astrogationv1.DiceSource_DICE_SOURCE_CHART_AGE,
	rules.FromEmergency:        astrogationv1.DiceSource_DICE_SOURCE_EMERGENCY,
	rules.FromNavicomputer:     astrogationv1.DiceSource_DICE_SOURCE_NAVICOMPUTER,
	rules.FromDamage:           astrogationv1.DiceSource_DICE_SOURCE_DAMAGE,
	rules.FromArrival:          astrogationv1.DiceSource_DICE_SOURCE_ARRIVAL,
	rules.FromHyperdrive:       astrogationv1.DiceSource_DICE_SOURCE_HYPERDRIVE,
	rules.FromUpset:            astrogationv1.DiceSource_DICE_SOURCE_UPSET,
	rules.FromSavedCalculation: astrogationv1.DiceSource_DICE_SOURCE_SAVED_CALCULATION,
	rules.FromUnskilledHelp:    astrogationv1.DiceSource_DICE_SOURCE_UNSKILLED_HELP,
	rules.FromCrewDestiny:      astrogationv1.DiceSource_DICE_SOURCE_CREW_DESTINY,
	rules.FromGMDestiny:        astrogationv1.DiceSource_DICE_SOURCE_GM_DESTINY,
	rules.FromAdjustment:       astrogationv1.DiceSource_DICE_SOURCE_ADJUSTMENT,
	rules.FromGalaxyMapper:     astrogationv1.DiceSource_DICE_SOURCE_GALAXY_MAPPER,
	rules.FromMasterStarhopper: astrogationv1.DiceSource_DICE_SOURCE_MASTER_STARHOPPER,
}

var changeEnum = enum.Table[rules.Change, astrogationv1.Change]{
	rules.AsPlanned:           astrogationv1.Change_CHANGE_AS_PLANNED,
	rules.Hurry:               astrogationv1.Change_CHANGE_HURRY,
	rules.TakeTime:            astrogationv1.Change_CHANGE_TAKE_TIME,
	rules.ArriveNearer:        astrogationv1.Change_CHANGE_ARRIVE_NEARER,
	rules.ArriveFarther:       astrogationv1.Change_CHANGE_ARRIVE_FARTHER,
	rules.SpendDestinyPoint:   astrogationv1.Change_CHANGE_DESTINY_POINT,
	rules.TakeSkilledHelp:     astrogationv1.Change_CHANGE_SKILLED_HELP,
	rules.TakeUnskilledHelp:   astrogationv1.Change_CHANGE_UNSKILLED_HELP,
	rules.UseMasterStarhopper: astrogationv1.Change_CHANGE_MASTER_STARHOPPER,
	rules.RepairNavicomputer:  astrogationv1.Change_CHANGE_REPAIR_NAVICOMPUTER,
	rules.RepairDamage:        astrogationv1.Change_CHANGE_REPAIR_DAMAGE,
	rules.WaitOutUpset:        astrogationv1.Change_CHANGE_WAIT_OUT_UPSET,
}
