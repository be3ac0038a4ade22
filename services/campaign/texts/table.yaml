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
follow.new_session:
  en: "entry {sequence} is closed: a new session has started"
  fr: "l’entrée {sequence} est close : une nouvelle séance a commencé"
