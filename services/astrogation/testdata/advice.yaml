# The chances come from a separate calculation in exact fractions.
- name: the choices of any crew, best first
  route: &advise /v1/astrogation/jumps:advise
  request:
    jump:
      pilot: {intellect: 2, astrogation: 4}
      route: {originCharts: major route, destinationCharts: little traveled, distance: two regions}
  expect:
    choices:
      - {change: CHANGE_UNSKILLED_HELP, success: 0.74700051767, successChange: 0.05207457366, pool: {boost: 1}}
      - {change: CHANGE_DESTINY_POINT, success: 0.73366066262}
      - {change: CHANGE_AS_PLANNED, success: 0.69492594401, successChange: 0, despair: 0, expectedCalculationRounds: 6.5}
      - {change: CHANGE_ARRIVE_FARTHER, arrival: RANGE_BAND_LONG, successChange: 0}
      - {change: CHANGE_ARRIVE_FARTHER, arrival: RANGE_BAND_EXTREME}
      - {change: CHANGE_ARRIVE_NEARER, arrival: RANGE_BAND_SHORT, success: 0.62604211878}
      - {change: CHANGE_HURRY, success: 0.59156184726, expectedCalculationRounds: 3.5, calculationRoundsChange: -3}
      - {change: CHANGE_ARRIVE_NEARER, arrival: RANGE_BAND_CLOSE, success: 0.55712419675}

- name: a crew in trouble, whose Destiny point is already spent
  route: *advise
  request:
    jump:
      pilot: {intellect: 3, astrogation: 1, masterStarhopper: true}
      ship: {damage: light, upset: {setback: 1, minutesLeft: 7}}
      route: {originCharts: major route, destinationCharts: major route, distance: sector, arrival: short}
      helper: {intellect: 4}
      help: none
      emergency: true
      crewDestinyPoints: 1
      gmDestinyPoints: 1
  expect:
    choices:
      - {change: CHANGE_SKILLED_HELP, success: 0.50438121906, despair: 0.08333333333, despairChange: 0}
      - {change: CHANGE_MASTER_STARHOPPER, success: 0.47534882973, pilotStrain: 2}
      - {change: CHANGE_REPAIR_DAMAGE, success: 0.47534882973, pilotStrain: 0}
      - {change: CHANGE_TAKE_TIME, success: 0.47534882973, expectedCalculationRounds: 2.5, calculationRoundsChange: 1.5}
      - {change: CHANGE_UNSKILLED_HELP, success: 0.44531903051}
      - {change: CHANGE_ARRIVE_FARTHER, arrival: RANGE_BAND_MEDIUM, success: 0.44267668547}
      - {change: CHANGE_ARRIVE_FARTHER, arrival: RANGE_BAND_LONG}
      - {change: CHANGE_ARRIVE_FARTHER, arrival: RANGE_BAND_EXTREME}
      - {change: CHANGE_WAIT_OUT_UPSET, success: 0.44267668547, waitMinutes: 7}
      - {change: CHANGE_AS_PLANNED, success: 0.37396667229, waitMinutes: 0, expectedCalculationRounds: 1}
      - {change: CHANGE_ARRIVE_NEARER, success: 0.31242715969}

- name: a repair first
  route: *advise
  request:
    jump:
      pilot: {intellect: 3, astrogation: 2}
      ship: {navicomputer: critical}
      route: {originCharts: minor route, destinationCharts: minor route, distance: system}
  expect: {report: {summary: "Repair the navicomputer first, arriving at medium range: success 70%, against 37.2% as planned"}}
