# Links, rights and follow-ups.
link.beside_figures:
  en: "a link to a sheet holds its sheetId and nothing else: the campaign fills in the rest"
  fr: "un lien vers une fiche ne contient que son sheetId : la campagne fournit le reste"
link.not_yours:
  en: "this links a sheet that you may not use"
  fr: "ce lien mène à une fiche que vous ne pouvez pas utiliser"
sheet.linked:
  en: "\"{name}\" is in \"{roster}\": take it out before you delete it"
  fr: "« {name} » figure dans « {roster} » : retirez d’abord cette fiche du combat"
sheet.breaks_roster:
  en: "\"{roster}\" could not go on with the sheet in this state: another combatant may have its name, or the combat may give it other passes"
  fr: "« {roster} » ne pourrait pas continuer avec la fiche dans cet état : un autre combattant porte peut-être son nom, ou le combat lui donne d’autres passes"
party.not_yours:
  en: "you may not act for {name}: name a combatant of your own"
  fr: "vous ne pouvez pas agir pour {name} : désignez l’un de vos combattants"
party.not_your_place:
  en: "it is the place of {name}, which only their owner or the GM ends"
  fr: "c’est à {name} d’agir : seuls son propriétaire et le MJ peuvent passer à la suite"
party.damage_gm_only:
  en: "only the GM marks or heals the damage of {name}"
  fr: "seul le MJ inflige ou soigne directement les dommages de {name}"
party.decided_for_target:
  en: "this is for the owner of {name} or the GM to decide: leave it out"
  fr: "c’est au propriétaire de {name} ou au MJ d’en décider : omettez ce champ"
party.has_sheet:
  en: "this would take the place of {name} in the combat: leave it out, and name the combatant"
  fr: "ceci prendrait la place de {name} dans le combat : omettez-le, et désignez le combattant par son nom"
party.differs:
  en: "this differs from {name} in the combat ({differences}): make the two agree, or leave this out"
  fr: "ceci diffère de {name} dans le combat ({differences}) : accordez les deux, ou omettez ceci"
action.two_states:
  en: "the result gives one sheet two different states"
  fr: "le résultat donne deux états différents à une même fiche"
refusal.withheld:
  en: "the rules refuse this, for a reason that may lie in something that you may not read: ask the GM"
  fr: "les règles le refusent, pour une raison qui tient peut-être à ce que vous ne pouvez pas lire : demandez au MJ"
follow.not_your_roll:
  en: "this roll is that of {name}, whose sheet is not yours"
  fr: "ce jet est celui de {name}, dont la fiche n’est pas la vôtre"
follow.undone:
  en: "entry {by} has undone entry {sequence}"
  fr: "l’entrée {by} a annulé l’entrée {sequence}"
follow.sheet_revised:
  en: "entry {sequence} is closed: the sheet \"{name}\" has been edited, restored or deleted since"
  fr: "l’entrée {sequence} est close : la fiche « {name} » a été modifiée, rétablie ou supprimée depuis"
follow.new_turn:
  en: "entry {sequence} is closed: its combat has started a new turn"
  fr: "l’entrée {sequence} est close : son combat a commencé un nouveau tour"
follow.new_rules:
  en: "entry {sequence} is closed: the GM has changed the rules since"
  fr: "l’entrée {sequence} est close : le MJ a changé les règles depuis"
follow.new_session:
  en: "entry {sequence} is closed: a new session has started"
  fr: "l’entrée {sequence} est close : une nouvelle séance a commencé"

# Undo.
change.entries_undone:
  en: "{who} undid {count|entry|entries} {sequences}"
  fr: "{who} a annulé {count|l’entrée|les entrées} {sequences}"
undo.later:
  en: "{count} later {count|entry depends|entries depend} on this one ({later}): set cascade to undo {count|that|those} too"
  fr: "{count} {count|entrée ultérieure dépend|entrées ultérieures dépendent} de celle-ci ({later}) : activez cascade pour {count|l’annuler|les annuler} aussi"
undo.other_kind:
  en: "entry {sequence} cannot be undone: only an action, an edit of a sheet or its deletion can"
  fr: "l’entrée {sequence} ne peut pas être annulée : seules une action, la modification d’une fiche et sa suppression le peuvent"
undo.no_version:
  en: "entry {sequence} dates from before every version of a sheet was kept: edit its sheets instead"
  fr: "l’entrée {sequence} date d’avant la conservation de toutes les versions des fiches : modifiez plutôt ses fiches"
undo.too_far_back:
  en: "too much has happened since: one undo takes back {max} entries at most"
  fr: "il s’est passé trop de choses depuis : une annulation porte sur {max} entrées au plus"
undo.link_deleted:
  en: "\"{roster}\" would link a sheet that has been deleted since: undo that deletion first"
  fr: "« {roster} » renverrait à une fiche supprimée depuis : annulez d’abord cette suppression"

# Roll requests.
change.roll_requested:
  en: "{who} asked {names} for a roll"
  fr: "{who} a demandé un jet à {names}"
change.labelled_roll_requested:
  en: "{who} asked {names} for a roll: {label}"
  fr: "{who} a demandé un jet à {names} : {label}"
change.roll_request_withdrawn:
  en: "{who} withdrew the roll request of entry {sequence}"
  fr: "{who} a retiré la demande de jet de l’entrée {sequence}"
request.not_a_roll:
  en: "this is not a roll that a sheet can be asked for"
  fr: "ce n’est pas un jet que l’on peut demander à une fiche"
request.own_dice:
  en: "each answer has its own dice: leave this out"
  fr: "chaque réponse a ses propres dés : omettez ce champ"
request.no_party:
  en: "name the sheets that roll: the players have none that fits this action, or more than {max}"
  fr: "nommez les fiches qui lancent : les joueurs n’en ont aucune qui convienne à cette action, ou en ont plus de {max}"
request.unknown:
  en: "entry {sequence} is no roll request of yours"
  fr: "l’entrée {sequence} n’est pas une demande de jet qui vous concerne"
request.withdrawn:
  en: "the GM has withdrawn the roll request of entry {sequence}"
  fr: "le MJ a retiré la demande de jet de l’entrée {sequence}"
request.one_sheet:
  en: "name the one sheet that rolls"
  fr: "nommez la fiche qui lance, et elle seule"
request.not_asked:
  en: "the roll request of entry {sequence} does not ask this sheet"
  fr: "la demande de jet de l’entrée {sequence} ne s’adresse pas à cette fiche"
request.not_yours:
  en: "only its owner or the GM answers for a sheet"
  fr: "seuls son propriétaire et le MJ répondent pour une fiche"
request.answered:
  en: "entry {by} already holds this sheet's answer to entry {sequence}"
  fr: "l’entrée {by} contient déjà la réponse de cette fiche à l’entrée {sequence}"
request.other_visibility:
  en: "the GM has chosen who reads the answer: leave this out"
  fr: "le MJ a choisi qui lit la réponse : omettez ce champ"
request.no_edge:
  en: "this roll takes no Edge beforehand"
  fr: "ce jet n’admet pas de Chance au préalable"
request.only_in_answer:
  en: "this goes only with \"answers\": otherwise give it inside the action"
  fr: "ce champ ne va qu’avec « answers » : sinon, donnez-le dans l’action"
