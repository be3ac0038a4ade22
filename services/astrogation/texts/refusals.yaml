pool.required:
  en: "give the dice, as a pool or as a notation"
  fr: "indiquez les dés, dans pool ou dans notation"
pool.too_many_of_kind:
  en: "a pool holds {max} dice of a kind at most, and this one has more {die} dice"
  fr: "une réserve compte au plus {max} dés d’un même type, et celle-ci a davantage de dés {die}"
pool.too_many:
  en: "a pool holds {max} dice at most, and this one has {got}"
  fr: "une réserve compte au plus {max} dés, et celle-ci en a {got}"
pool.too_many_symbols:
  en: "together they add, or remove, {max} symbols of a kind at most"
  fr: "ensemble, ils ajoutent ou retirent au plus {max} symboles d’un même type"
notation.ambiguous:
  en: "\"{letter}\" means {color} dice by colour and {initial} dice by initial, and no other letter tells which; write the die's name instead"
  fr: "« {letter} » désigne les dés {color} par couleur et les dés {initial} par initiale, et aucune autre lettre ne tranche ; écrivez plutôt le nom du dé"
notation.abbreviation:
  en: "after a number, \"{word}\" may mean {die} dice or one die for each letter; write the die's name, or give each letter its own number"
  fr: "après un nombre, « {word} » peut désigner des dés {die} ou un dé par lettre ; écrivez le nom du dé, ou donnez à chaque lettre son nombre"
notation.mixed:
  en: "\"{color}\" is a colour and \"{initial}\" is an initial; keep to one or the other"
  fr: "« {color} » est une couleur et « {initial} » une initiale ; tenez-vous-en à l’une ou à l’autre"
notation.unknown:
  en: "\"{word}\" names no die, and \"{letter}\" is no die's letter; write a pool like \"yygpp\", \"2p1a2d\" or \"2 ability, 1 difficulty\""
  fr: "« {word} » ne nomme aucun dé, et « {letter} » n’est la lettre d’aucun ; écrivez par exemple « yygpp », « 2p1a2d » ou « 2 Aptitude, 1 Difficulté »"
notation.count_alone:
  en: "no die follows the number {count}; a number goes before its die, as in \"2y\""
  fr: "aucun dé ne suit le nombre {count} ; un nombre précède son dé, comme dans « 2y »"
notation.no_dice:
  en: "it names no die"
  fr: "elle ne nomme aucun dé"
help.needs_helper:
  en: "skilled help needs the helper's Intellect and Astrogation"
  fr: "une aide qualifiée demande l’Intelligence et l’Astrogation de l’assistant"
destiny.too_many:
  en: "each side spends {max} Destiny {max|point|points} at most on a check"
  fr: "chaque camp dépense au plus {max} {max|point|points} de Destin par test"
starhopper.not_learned:
  en: "the pilot does not have the Master Starhopper talent"
  fr: "le pilote n’a pas le talent Maître astrogateur"
odds.too_many_combinations:
  en: "these faces give one side's dice more than {max} combinations of symbols, the most that odds weigh; use fewer dice"
  fr: "ces faces donnent aux dés d’un camp plus de {max} combinaisons de symboles, le maximum pour un calcul de probabilités ; prenez moins de dés"
odds.too_many_outcomes:
  en: "the joint distribution lists {max} outcomes at most, and this pool has more; the grid has no such limit"
  fr: "la distribution conjointe compte au plus {max} issues, et cette réserve en a davantage ; la grille n’a pas cette limite"
plot.needs_rounds:
  en: "give the rounds that the calculation starts from, picked or rolled from {min} to {max}"
  fr: "indiquez le nombre de rounds dont part le calcul, choisi ou tiré entre {min} et {max}"
travel.too_long:
  en: "they make the journey longer than {max} min, the most that can be reported"
  fr: "ils portent le voyage à plus de {max} min, le maximum qui puisse être indiqué"
spend.unaffordable:
  en: "\"{effect}\" costs {count} {symbol}, and the symbols left pay for {can} of the {wanted} wanted"
  fr: "« {effect} » coûte {count} {symbol}, et les symboles restants en paient {can} sur {wanted}"
spend.wrong_symbol:
  en: "\"{effect}\" cannot be paid for with {symbol}"
  fr: "« {effect} » ne se paie pas en {symbol}"
spend.needs_success:
  en: "\"{effect}\" needs a jump, and a failed check makes none"
  fr: "« {effect} » suppose un saut, et un test raté n’en donne pas"
spend.too_far:
  en: "\"{effect}\" does not reach this distance: {distance}"
  fr: "« {effect} » ne couvre pas cette distance : {distance}"
spend.gm_only:
  en: "\"{effect}\" is bought with threats or despairs, which only the game master spends"
  fr: "« {effect} » s’achète avec des menaces ou des désastres, que seul le MJ dépense"
spend.once:
  en: "\"{effect}\" can be bought only once"
  fr: "« {effect} » ne s’achète qu’une fois"
spend.conflict:
  en: "\"{effect}\" and \"{other}\" cannot both be bought"
  fr: "« {effect} » et « {other} » ne se cumulent pas"
ship.overstrained:
  en: "the ship cannot jump with {strain} system strain, above its threshold of {threshold}"
  fr: "le vaisseau ne peut pas sauter : son stress mécanique, {strain}, dépasse son seuil de {threshold}"
ship.nothing_to_repair:
  en: "the ship has no navicomputer or astromech to repair"
  fr: "le vaisseau n’a ni navordinateur ni astromécano à réparer"
ship.list_full:
  en: "a ship keeps {max} at most; remove one to make room"
  fr: "un vaisseau en conserve {max} au plus ; faites d’abord de la place"
pack.die_missing:
  en: "all six dice are needed, and {die} is missing"
  fr: "les six dés sont nécessaires, et il manque {die}"
pack.wrong_side:
  en: "proficiency, ability and boost dice bear only successes, advantages and triumphs, and the other dice only their opposites"
  fr: "les dés de Maîtrise, d’Aptitude et de Fortune ne portent que des succès, des avantages et des triomphes, et les autres dés que leurs contraires"
pack.die_name_taken:
  en: "\"{name}\" already stands for another die"
  fr: "« {name} » désigne déjà un autre dé"
pack.not_a_letter:
  en: "a single letter is expected"
  fr: "une seule lettre est attendue"
pack.counts_as:
  en: "it must name a state that the pack has, and that does not itself count as another"
  fr: "il doit nommer un état présent dans les règles, et qui ne compte pas lui-même comme un autre"
pack.price_of_one_side:
  en: "a price is in the crew's symbols or in the game master's: not in both, and not in none"
  fr: "un prix s’exprime en symboles de l’équipage ou en symboles du MJ : ni les deux, ni aucun"
pack.too_many_effects:
  en: "the tables hold {max} effects in all at most"
  fr: "les tables comptent au plus {max} effets en tout"
