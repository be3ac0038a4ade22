# import_test.go has the figures of a save. These cases take the call through both transports and both languages.

# The file is a character called Kit, with AGI 4, and Pistols 3 whose saved pool is 7.
- name: an imported skill is on the sheet
  route: /v1/shadowrun/runners:import
  request: {file: PGNoYXJhY3Rlcj48YWxpYXM+S2l0PC9hbGlhcz48YXR0cmlidXRlcz48YXR0cmlidXRlPjxuYW1lPkFHSTwvbmFtZT48dG90YWx2YWx1ZT40PC90b3RhbHZhbHVlPjwvYXR0cmlidXRlPjwvYXR0cmlidXRlcz48c2tpbGxzPjxza2lsbD48bmFtZT5QaXN0b2xzPC9uYW1lPjxyYXRpbmc+MzwvcmF0aW5nPjxhdHRyaWJ1dGU+QUdJPC9hdHRyaWJ1dGU+PHRvdGFsdmFsdWU+NzwvdG90YWx2YWx1ZT48L3NraWxsPjwvc2tpbGxzPjwvY2hhcmFjdGVyPg==}
  expect: {runner: {name: Kit, agility: 4, skills: [{name: Pistols, rating: 3, bonus: 0}]}}
  as: import

- name: and rolls by name
  rules: [SR-11]
  route: /v1/shadowrun/tests:roll
  request: {test: {runner: $import.runner, ratings: {skillName: pistols}}, dice: {faces: [5, 5, 6, 2, 2, 3, 4]}}
  expect: {hits: 3}

# <character><gameedition>SR5</gameedition></character>
- name: a save of the fifth edition is refused
  route: /v1/shadowrun/runners:import
  request: {file: PGNoYXJhY3Rlcj48Z2FtZWVkaXRpb24+U1I1PC9nYW1lZWRpdGlvbj48L2NoYXJhY3Rlcj4=}
  refused: INVALID_ARGUMENT
  mentions: Chummer 5

- name: a file is required
  route: /v1/shadowrun/runners:import
  request: {}
  refused: INVALID_ARGUMENT
  mentions: file
