pool.success.summary:
  en: "Success: {successes:+} net {successes|success|successes}, {advantages:+} net {advantages|advantage|advantages}, {triumphs} {triumphs|triumph|triumphs}, {despairs} {despairs|despair|despairs}"
  fr: "Réussite : {successes:+} succès {successes|net|nets}, {advantages:+} {advantages|avantage net|avantages nets}, {triumphs} {triumphs|triomphe|triomphes}, {despairs} {despairs|désastre|désastres}"
pool.failure.summary:
  en: "Failure: {successes:+} net {successes|success|successes}, {advantages:+} net {advantages|advantage|advantages}, {triumphs} {triumphs|triumph|triumphs}, {despairs} {despairs|despair|despairs}"
  fr: "Échec : {successes:+} succès {successes|net|nets}, {advantages:+} {advantages|avantage net|avantages nets}, {triumphs} {triumphs|triomphe|triomphes}, {despairs} {despairs|désastre|désastres}"
jump.success.summary:
  en: "Jump after {rounds} {rounds|round|rounds}, for {hours} h {minutes} min: {successes:+} net {successes|success|successes}, {advantages:+} net {advantages|advantage|advantages}, {triumphs} {triumphs|triumph|triumphs}, {despairs} {despairs|despair|despairs}"
  fr: "Saut après {rounds} {rounds|round|rounds}, pour {hours} h {minutes} min : {successes:+} succès {successes|net|nets}, {advantages:+} {advantages|avantage net|avantages nets}, {triumphs} {triumphs|triomphe|triomphes}, {despairs} {despairs|désastre|désastres}"
jump.failure.summary:
  en: "No jump after {rounds} {rounds|round|rounds}: {successes:+} net {successes|success|successes}, {advantages:+} net {advantages|advantage|advantages}, {triumphs} {triumphs|triumph|triumphs}, {despairs} {despairs|despair|despairs}"
  fr: "Pas de saut après {rounds} {rounds|round|rounds} : {successes:+} succès {successes|net|nets}, {advantages:+} {advantages|avantage net|avantages nets}, {triumphs} {triumphs|triomphe|triomphes}, {despairs} {despairs|désastre|désastres}"
plan.summary:
  en: "{proficiency} proficiency, {ability} ability and {boost} boost against {challenge} challenge, {difficulty} difficulty and {setback} setback"
  fr: "{proficiency} Maîtrise, {ability} Aptitude et {boost} Fortune contre {challenge} Défi, {difficulty} Difficulté et {setback} Infortune"
odds.summary:
  en: "Success {success:%}; advantage {advantage:%}, threat {threat:%}, triumph {triumph:%}, despair {despair:%}"
  fr: "Réussite {success:%} ; avantage {advantage:%}, menace {threat:%}, triomphe {triumph:%}, désastre {despair:%}"
advice.summary:
  en: "{change}, arriving at {band} range: success {success:%}, against {planned:%} as planned"
  fr: "{change}, arrivée à portée {band} : réussite {success:%}, contre {planned:%} sans rien changer"
offers.summary:
  en: "The crew can afford {crew} {crew|effect|effects}, and the game master {gm}"
  fr: "L'équipage peut s'offrir {crew} {crew|effet|effets}, et le MJ {gm}"
spend.failure.summary:
  en: "No jump, after {rounds} {rounds|round|rounds} of calculation"
  fr: "Pas de saut, après {rounds} {rounds|round|rounds} de calcul"
spend.pulled_out.summary:
  en: "Jump after {rounds} {rounds|round|rounds}; pulled out of hyperspace during a journey of {hours} h {minutes} min"
  fr: "Saut après {rounds} {rounds|round|rounds} ; sortie forcée de l'hyperespace pendant un voyage de {hours} h {minutes} min"
spend.arrival.summary:
  en: "Jump after {rounds} {rounds|round|rounds}; arrival at {band} range in {hours} h {minutes} min"
  fr: "Saut après {rounds} {rounds|round|rounds} ; arrivée à portée {band} en {hours} h {minutes} min"
ship.summary:
  en: "System strain: {strain}; upset: {minutes} min left"
  fr: "Stress mécanique : {strain} ; perturbation : encore {minutes} min"
