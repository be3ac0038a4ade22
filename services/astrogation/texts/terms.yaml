purpose.proficiency:
  en: "the proficiency dice (yellow)"
  fr: "les dés de Maîtrise (jaunes)"
purpose.ability:
  en: "the ability dice (green)"
  fr: "les dés d’Aptitude (verts)"
purpose.boost:
  en: "the boost dice (blue)"
  fr: "les dés de Fortune (bleus)"
purpose.challenge:
  en: "the challenge dice (red)"
  fr: "les dés de Défi (rouges)"
purpose.difficulty:
  en: "the difficulty dice (purple)"
  fr: "les dés de Difficulté (violets)"
purpose.setback:
  en: "the setback dice (black)"
  fr: "les dés d’Infortune (noirs)"
purpose.calculation:
  en: "the calculation time"
  fr: "le temps de calcul"

# Each goes with the word for a die.
die.proficiency:
  en: "proficiency"
  fr: "de Maîtrise"
die.ability:
  en: "ability"
  fr: "d’Aptitude"
die.boost:
  en: "boost"
  fr: "de Fortune"
die.challenge:
  en: "challenge"
  fr: "de Défi"
die.difficulty:
  en: "difficulty"
  fr: "de Difficulté"
die.setback:
  en: "setback"
  fr: "d’Infortune"

side.crew:
  en: "of the pilot's dice"
  fr: "des dés du pilote"
side.gm:
  en: "of the difficulty"
  fr: "de la difficulté"

verdict.success:
  en: "Success"
  fr: "Réussite"
verdict.failure:
  en: "Failure"
  fr: "Échec"

symbol.success:
  en: "success"
  fr: "succès"
symbol.successes:
  en: "successes"
  fr: "succès"
symbol.extra_success:
  en: "extra success"
  fr: "succès supplémentaire"
symbol.extra_successes:
  en: "extra successes"
  fr: "succès supplémentaires"
symbol.advantage:
  en: "advantage"
  fr: "avantage"
symbol.advantages:
  en: "advantages"
  fr: "avantages"
symbol.triumph:
  en: "triumph"
  fr: "triomphe"
symbol.triumphs:
  en: "triumphs"
  fr: "triomphes"
symbol.failure:
  en: "failure"
  fr: "échec"
symbol.failures:
  en: "failures"
  fr: "échecs"
symbol.threat:
  en: "threat"
  fr: "menace"
symbol.threats:
  en: "threats"
  fr: "menaces"
symbol.despair:
  en: "despair"
  fr: "désastre"
symbol.despairs:
  en: "despairs"
  fr: "désastres"

band.close:
  en: "close"
  fr: "proche"
band.short:
  en: "short"
  fr: "courte"
band.medium:
  en: "medium"
  fr: "moyenne"
band.long:
  en: "long"
  fr: "longue"
band.extreme:
  en: "extreme"
  fr: "extrême"

source.chart_age:
  en: "Age of the charts"
  fr: "Âge des cartes"
source.emergency:
  en: "Emergency calculation"
  fr: "Calcul d’urgence"
source.navicomputer:
  en: "Navicomputer or astromech"
  fr: "Navordinateur ou astromécano"
source.damage:
  en: "Damage to the ship"
  fr: "Avaries du vaisseau"
source.arrival:
  en: "Arrival"
  fr: "Arrivée"
source.hyperdrive:
  en: "Slow hyperdrive"
  fr: "Hyperdrive lent"
source.upset:
  en: "Upset navicomputer"
  fr: "Navordinateur perturbé"
source.saved_calculation:
  en: "Saved calculation"
  fr: "Calcul sauvegardé"
source.unskilled_help:
  en: "Unskilled help"
  fr: "Aide non qualifiée"
source.crew_destiny:
  en: "The crew's Destiny point"
  fr: "Point de Destin de l’équipage"
source.gm_destiny:
  en: "The game master's Destiny point"
  fr: "Point de Destin du MJ"
source.adjustment:
  en: "Game master"
  fr: "MJ"
source.galaxy_mapper:
  en: "Galaxy Mapper"
  fr: "Cartographe galactique"
source.master_starhopper:
  en: "Master Starhopper"
  fr: "Maître astrogateur"

change.as_planned:
  en: "Jump as planned"
  fr: "Sauter comme prévu"
change.hurry:
  en: "Hurry the calculation"
  fr: "Calculer dans l’urgence"
change.take_time:
  en: "Take the time to calculate"
  fr: "Prendre le temps de calculer"
change.arrive_nearer:
  en: "Aim nearer"
  fr: "Viser plus près"
change.arrive_farther:
  en: "Aim farther"
  fr: "Viser plus loin"
change.destiny_point:
  en: "Spend a Destiny point"
  fr: "Dépenser un point de Destin"
change.skilled_help:
  en: "Take skilled help"
  fr: "Prendre une aide qualifiée"
change.unskilled_help:
  en: "Take unskilled help"
  fr: "Prendre une aide non qualifiée"
change.master_starhopper:
  en: "Use Master Starhopper"
  fr: "Utiliser Maître astrogateur"
change.repair_navicomputer:
  en: "Repair the navicomputer first"
  fr: "Réparer d’abord le navordinateur"
change.repair_damage:
  en: "Mend the ship first"
  fr: "Réparer d’abord le vaisseau"
change.wait_out_upset:
  en: "Wait for the upset to wear off"
  fr: "Attendre la fin de la perturbation"

unnamed.pilot:
  en: "The pilot"
  fr: "Le pilote"
unnamed.ship:
  en: "The ship"
  fr: "Le vaisseau"
unnamed.places:
  en: "into hyperspace"
  fr: "en hyperespace"
