# AST-1 to AST-5
dice.symbols:
  en: "{successes} {successes|success|successes} against {failures} {failures|failure|failures}, {advantages} {advantages|advantage|advantages} against {threats} {threats|threat|threats}"
  fr: "{successes} succès contre {failures} {failures|échec|échecs}, {advantages} {advantages|avantage|avantages} contre {threats} {threats|menace|menaces}"
dice.successes:
  en: "{successes} {successes|success|successes} against {failures} {failures|failure|failures}"
  fr: "{successes} succès contre {failures} {failures|échec|échecs}"
dice.advantages:
  en: "{advantages} {advantages|advantage|advantages} against {threats} {threats|threat|threats}"
  fr: "{advantages} {advantages|avantage|avantages} contre {threats} {threats|menace|menaces}"
pilot.alone:
  en: "Intellect {intellect}, Astrogation {skill}: {proficiency} proficiency and {ability} ability dice"
  fr: "Intelligence {intellect}, Astrogation {skill} : {proficiency} {proficiency|dé|dés} de Maîtrise et {ability} d’Aptitude"
pilot.helped:
  en: "With skilled help, Intellect {intellect}, Astrogation {skill}: {proficiency} proficiency and {ability} ability dice"
  fr: "Avec une aide qualifiée, Intelligence {intellect}, Astrogation {skill} : {proficiency} {proficiency|dé|dés} de Maîtrise et {ability} d’Aptitude"
pool.dice:
  en: "{source}: {value:+} {die} {value|die|dice}"
  fr: "{source} : {value:+} {value|dé|dés} {die}"
pool.dice.detailed:
  en: "{source} ({detail}): {value:+} {die} {value|die|dice}"
  fr: "{source} ({detail}) : {value:+} {value|dé|dés} {die}"
pool.upgrade:
  en: "{source}: {value} {value|upgrade|upgrades} {side}"
  fr: "{source} : {value} {value|amélioration|améliorations} {side}"
pool.upgrade.detailed:
  en: "{source} ({detail}): {value} {value|upgrade|upgrades} {side}"
  fr: "{source} ({detail}) : {value} {value|amélioration|améliorations} {side}"
pool.downgrade:
  en: "{source}: {value} {value|downgrade|downgrades} {side}"
  fr: "{source} : {value} {value|dégradation|dégradations} {side}"
pool.downgrade.detailed:
  en: "{source} ({detail}): {value} {value|downgrade|downgrades} {side}"
  fr: "{source} ({detail}) : {value} {value|dégradation|dégradations} {side}"
pool.symbols:
  en: "{source}: {value:+} {symbol}"
  fr: "{source} : {value:+} {symbol}"
pool.symbols.detailed:
  en: "{source} ({detail}): {value:+} {symbol}"
  fr: "{source} ({detail}) : {value:+} {symbol}"
starhopper.strain:
  en: "Master Starhopper costs the pilot {value} strain"
  fr: "Maître astrogateur coûte {value} {value|point|points} de stress au pilote"
starhopper.no_die:
  en: "Master Starhopper has no difficulty die that it may remove, and costs nothing"
  fr: "Maître astrogateur ne peut retirer aucun dé de Difficulté, et ne coûte rien"
difficulty.highest:
  en: "Difficulty {value}: the highest of origin {origin}, destination {destination} and distance {distance}"
  fr: "Difficulté {value} : la plus élevée entre le départ ({origin}), la destination ({destination}) et la distance ({distance})"
difficulty.sum:
  en: "Difficulty {value}: the sum of origin {origin}, destination {destination} and distance {distance}"
  fr: "Difficulté {value} : la somme du départ ({origin}), de la destination ({destination}) et de la distance ({distance})"
difficulty.capped:
  en: "{source}: the difficulty stops at {max} {max|die|dice}"
  fr: "{source} : la difficulté plafonne à {max} {max|dé|dés}"
advice.choice:
  en: "{change}, arriving at {band} range: success {success:%}, despair {despair:%}, {rounds} {rounds|round|rounds} of calculation on average"
  fr: "{change}, arrivée à portée {band} : réussite {success:%}, désastre {despair:%}, {rounds} {rounds|round|rounds} de calcul en moyenne"

# AST-6
calculation.range:
  en: "The calculation takes from {min} to {max} {max|round|rounds}"
  fr: "Le calcul prend de {min} à {max} {max|round|rounds}"
calculation.start:
  en: "Calculation: {value} {value|round|rounds}, in a range of {min} to {max}"
  fr: "Calcul : {value} {value|round|rounds}, dans une fourchette de {min} à {max}"
calculation.saved:
  en: "The saved calculation starts from {value} {value|round|rounds}"
  fr: "Le calcul sauvegardé part de {value} {value|round|rounds}"
calculation.minimum:
  en: "Calculation from the bottom of its range: {value} {value|round|rounds}"
  fr: "Calcul en bas de sa fourchette : {value} {value|round|rounds}"
calculation.maximum:
  en: "Calculation from the top of its range: {value} {value|round|rounds}"
  fr: "Calcul en haut de sa fourchette : {value} {value|round|rounds}"
calculation.lengthened:
  en: "With {percent}% more: {value} {value|round|rounds}"
  fr: "Avec {percent} % de plus : {value} {value|round|rounds}"
calculation.micro_jump:
  en: "An instant micro-jump takes {value} {value|round|rounds}, whatever else applies"
  fr: "Un micro-saut instantané prend {value} {value|round|rounds}, quoi qu’il arrive"
calculation.galaxy_mapper:
  en: "Galaxy Mapper brings it to {value} {value|round|rounds}"
  fr: "Cartographe galactique le ramène à {value} {value|round|rounds}"
calculation.emergency:
  en: "Emergency calculation: {value:+} {value|round|rounds}"
  fr: "Calcul d’urgence : {value:+} {value|round|rounds}"
calculation.bought:
  en: "Symbols spent: {value:+} {value|round|rounds}"
  fr: "Symboles dépensés : {value:+} {value|round|rounds}"
calculation.floor:
  en: "A calculation takes at least {value} {value|round|rounds}"
  fr: "Un calcul prend au moins {value} {value|round|rounds}"
travel.usual:
  en: "Travel: the usual {time}"
  fr: "Voyage : {time} en temps normal"
travel.given:
  en: "Travel: the {time} given"
  fr: "Voyage : {time} comme indiqué"
travel.minimum:
  en: "Travel: the minimum of {time}"
  fr: "Voyage : le minimum de {time}"
travel.class:
  en: "A class {class} hyperdrive makes it {time}"
  fr: "Avec un hyperdrive de classe {class} : {time}"
travel.bought:
  en: "Symbols spent change it by {percent:+}%, to {time}"
  fr: "Les symboles dépensés le modifient de {percent:+} %, soit {time}"
travel.floor:
  en: "This journey takes at least {time}"
  fr: "Ce voyage prend au moins {time}"
travel.micro_jump:
  en: "The travel of an instant micro-jump takes {time}, whatever else applies"
  fr: "Le voyage d’un micro-saut instantané prend {time}, quoi qu’il arrive"

# AST-7
spend.purse:
  en: "To spend: {value} {symbol}"
  fr: "À dépenser : {value} {symbol}"
spend.bought:
  en: "{effect}, bought {times} {times|time|times} for {value} {symbol}"
  fr: "{effect} : {times} {times|achat|achats} pour {value} {symbol}"

# AST-8
route.known:
  en: "The crew has found a route here, so both ends count at worst as: {charts}"
  fr: "L’équipage a découvert une route ici ; les deux extrémités comptent donc au pire comme : {charts}"
ship.strain:
  en: "The ship's system strain is now {value}"
  fr: "Le stress mécanique du vaisseau passe à {value}"
ship.upset:
  en: "The upset adds {setback} setback {setback|die|dice} for another {time}"
  fr: "La perturbation ajoute {setback} {setback|dé|dés} d’Infortune pendant encore {time}"
ship.upset_over:
  en: "The upset has worn off"
  fr: "La perturbation s’est dissipée"
ship.navicomputer:
  en: "Until it is repaired: {effect}"
  fr: "Jusqu’à réparation : {effect}"
ship.navicomputer_repaired:
  en: "The navicomputer or astromech works again"
  fr: "Le navordinateur ou l’astromécano fonctionne de nouveau"
ship.damage_repaired:
  en: "The ship's damage is mended"
  fr: "Les avaries du vaisseau sont réparées"
ship.saved:
  en: "The ship keeps the calculation from {origin} to {destination}"
  fr: "Le vaisseau conserve le calcul du trajet {origin} – {destination}"
ship.route:
  en: "The ship keeps the route between {origin} and {destination}"
  fr: "Le vaisseau conserve la route entre {origin} et {destination}"
ship.unnamed:
  en: "The origin or the destination has no name, so the ship keeps no calculation and no route"
  fr: "Le départ ou la destination n’a pas de nom ; le vaisseau ne conserve donc ni calcul ni route"
