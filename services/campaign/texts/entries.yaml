# The one line that sums an entry up.
gm:
  en: "GM"
  fr: "MJ"
operator:
  en: "The server's operator"
  fr: "L’exploitant du serveur"
game.magic:
  en: "magic"
  fr: "la magie"
game.mounted:
  en: "mounted combat"
  fr: "le combat monté"
game.astrogation:
  en: "astrogation"
  fr: "l’astrogation"
game.shadowrun:
  en: "Shadowrun"
  fr: "Shadowrun"

entry.hidden:
  en: "A hidden entry"
  fr: "Une entrée cachée"
entry.action:
  en: "{who}: {outcome}"
  fr: "{who} : {outcome}"
entry.labelled_action:
  en: "{who} ({label}): {outcome}"
  fr: "{who} ({label}) : {outcome}"
entry.table_dice:
  en: "{outcome} (table dice)"
  fr: "{outcome} (dés lancés à la table)"
entry.refused:
  en: "refused after the roll: {why}"
  fr: "refus après le jet : {why}"

change.campaign_created:
  en: "{who} created the campaign \"{name}\""
  fr: "{who} a créé la campagne « {name} »"
change.campaign_with_table_dice:
  en: "{who} changed the settings: \"{name}\" allows table dice"
  fr: "{who} a modifié les réglages : « {name} » autorise les dés lancés à la table"
change.campaign_without_table_dice:
  en: "{who} changed the settings: \"{name}\" forbids table dice"
  fr: "{who} a modifié les réglages : « {name} » interdit les dés lancés à la table"
change.rules_set:
  en: "{who} chose the pack \"{pack}\" for {game}"
  fr: "{who} a choisi le recueil « {pack} » pour {game}"
change.house_rules_set:
  en: "{who} chose the pack \"{pack}\" for {game}, with house rules"
  fr: "{who} a choisi le recueil « {pack} » pour {game}, avec des règles maison"
change.member_created:
  en: "{who} added {name} to the table"
  fr: "{who} a ajouté {name} à la table"
change.member_renamed:
  en: "{who} renamed {old} to {name}"
  fr: "{who} a renommé {old} en {name}"
change.token_replaced:
  en: "{who} replaced the token of {name}"
  fr: "{who} a remplacé le jeton de {name}"
change.member_deleted:
  en: "{who} removed {name} from the table"
  fr: "{who} a retiré {name} de la table"
change.sheet_created:
  en: "{who} created the sheet \"{name}\""
  fr: "{who} a créé la fiche « {name} »"
change.sheet_updated:
  en: "{who} edited the sheet \"{name}\""
  fr: "{who} a modifié la fiche « {name} »"
change.sheet_deleted:
  en: "{who} deleted the sheet \"{name}\""
  fr: "{who} a supprimé la fiche « {name} »"
change.entry_revealed:
  en: "{who} revealed entry {sequence}"
  fr: "{who} a révélé l’entrée {sequence}"
change.secret_retired:
  en: "The server retired a secret without rolling, after a restart or a restore"
  fr: "Le serveur a écarté un secret sans lancer de dés, après un redémarrage ou une restauration"
change.other:
  en: "{who} changed the campaign"
  fr: "{who} a modifié la campagne"
change.sheet_edited:
  en: "{who} edited the sheet \"{name}\": {edits}"
  fr: "{who} a modifié la fiche « {name} » : {edits}"
