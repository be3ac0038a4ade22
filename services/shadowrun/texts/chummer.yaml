# Files that are refused
chummer.not_xml:
  en: "this is not a Chummer save: it is not XML. Send the .chum file itself"
  fr: "ce n’est pas une sauvegarde de Chummer : ce n’est pas du XML. Envoyez le fichier .chum lui-même"
chummer.other_xml:
  en: "this is not a Chummer save: it is XML whose root is <{root}>, not <character>"
  fr: "ce n’est pas une sauvegarde de Chummer : c’est un XML dont la racine est <{root}>, et non <character>"
chummer.no_attributes:
  en: "this is not a Chummer save: its character has no attributes"
  fr: "ce n’est pas une sauvegarde de Chummer : son personnage n’a pas d’attributs"
chummer.fifth_edition:
  en: "this is a save for Shadowrun's fifth edition (Chummer 5); only the fourth edition can be imported"
  fr: "c’est une sauvegarde pour la cinquième édition de Shadowrun (Chummer 5) ; seule la quatrième édition peut être importée"
chummer.other_edition:
  en: "this is a save for the edition \"{edition}\"; only the fourth edition can be imported"
  fr: "c’est une sauvegarde pour l’édition « {edition} » ; seule la quatrième édition peut être importée"
chummer.cut_off:
  en: "the file is cut off before the end of the character; copy or save it again"
  fr: "le fichier est tronqué avant la fin du personnage ; copiez-le ou enregistrez-le de nouveau"
chummer.damaged:
  en: "the file's XML is damaged at line {line}; save it again from Chummer"
  fr: "le XML du fichier est endommagé à la ligne {line} ; enregistrez-le de nouveau depuis Chummer"
chummer.encoding:
  en: "the file is neither UTF-16 with a byte-order mark nor UTF-8; save it again from Chummer"
  fr: "le fichier n’est ni en UTF-16 avec indicateur d’ordre des octets ni en UTF-8 ; enregistrez-le de nouveau depuis Chummer"
chummer.too_complex:
  en: "the file is too complex for a Chummer save: the limits are {elements} XML elements, as many attributes, and {depth} levels"
  fr: "le fichier est trop complexe pour une sauvegarde de Chummer : les limites sont de {elements} éléments XML, autant d’attributs et {depth} niveaux"

# The summary
chummer.summary:
  en: "Imported {who}: {skills} {skills|skill|skills}, {weapons} {weapons|weapon|weapons}, {spells} {spells|spell|spells}, {vehicles} {vehicles|vehicle|vehicles}; {warnings} {warnings|point|points} to check"
  fr: "Import terminé pour {who} : {skills} {skills|compétence|compétences}, {weapons} {weapons|arme|armes}, {spells} {spells|sort|sorts}, {vehicles} {vehicles|véhicule|véhicules} ; {warnings} {warnings|point|points} à vérifier"
chummer.unnamed:
  en: "a runner with no name"
  fr: "un runner sans nom"

# What was left out: the sections
chummer.section.character:
  en: "Character"
  fr: "Personnage"
chummer.section.skill:
  en: "Skill"
  fr: "Compétence"
chummer.section.weapon:
  en: "Weapon"
  fr: "Arme"
chummer.section.armor:
  en: "Armour"
  fr: "Armure"
chummer.section.spell:
  en: "Spell"
  fr: "Sort"
chummer.section.vehicle:
  en: "Vehicle"
  fr: "Véhicule"
chummer.section.gear:
  en: "Gear"
  fr: "Équipement"
chummer.section.bonus:
  en: "Bonus"
  fr: "Bonus"
chummer.section.quality:
  en: "Quality"
  fr: "Trait"
chummer.section.implant:
  en: "Implant"
  fr: "Implant"
chummer.section.power:
  en: "Power"
  fr: "Pouvoir"
chummer.section.focus:
  en: "Focus"
  fr: "Focus"
chummer.section.spirit:
  en: "Spirit or sprite"
  fr: "Esprit ou sprite"
chummer.section.complex_form:
  en: "Complex form"
  fr: "Forme complexe"
chummer.section.martial_art:
  en: "Martial art"
  fr: "Art martial"
chummer.section.contact:
  en: "Contact"
  fr: "Contact"
chummer.section.lifestyle:
  en: "Lifestyle"
  fr: "Niveau de vie"

# What was left out: the reasons
chummer.unreadable:
  en: "\"{text}\" cannot be read as {field}, so it is not counted"
  fr: "La valeur « {text} » de {field} est illisible : elle n’est pas comptée"
chummer.out_of_bounds:
  en: "{field} comes to {got}, which a sheet cannot hold: it has {kept}"
  fr: "{field} vaut {got}, ce qu’une fiche n’admet pas : elle indique {kept}"
chummer.long_text:
  en: "A text is cut to its first {max} bytes"
  fr: "Un texte est réduit à ses {max} premiers octets"
chummer.no_room:
  en: "Left out: there is no room for more"
  fr: "Élément omis : il n’y a plus de place"
chummer.unlisted:
  en: "{count} more {count|line does|lines do} not fit in this list"
  fr: "{count} {count|autre ligne ne tient|autres lignes ne tiennent} pas dans cette liste"
chummer.no_name:
  en: "The save has neither an alias nor a name: give one before a combat"
  fr: "La sauvegarde n’a ni alias ni nom : donnez-en un avant un combat"
chummer.no_total:
  en: "The save has no total, so this is the rating without augmentations"
  fr: "La sauvegarde n’a pas de total : c’est l’indice sans augmentations"
chummer.missing:
  en: "The save lacks this attribute, so the sheet has 0"
  fr: "Cet attribut manque dans la sauvegarde : la fiche indique 0"
chummer.not_worn:
  en: "Not worn, so its {ballistic}/{impact} is not counted"
  fr: "Armure non portée : ses indices {ballistic}/{impact} ne sont pas comptés"
chummer.no_commlink:
  en: "The save does not say which commlink is in use: give the Matrix Initiative before jumping into a vehicle"
  fr: "La sauvegarde ne dit pas quel commlink est utilisé : indiquez l’Initiative matricielle avant de plonger dans un véhicule"
chummer.bonus_by_hand:
  en: "A sheet has no field for {kind} {value:+}: apply it by hand"
  fr: "Une fiche n’a pas de champ pour {kind} {value:+} : appliquez-le à la main"
chummer.bonus_unused:
  en: "No rule uses {kind} {value:+}"
  fr: "Aucune règle n’utilise {kind} {value:+}"
chummer.unrated_knowledge:
  en: "It has no rating, as with a native language, so there is nothing to roll"
  fr: "Elle n’a pas d’indice, comme une langue maternelle : il n’y a rien à lancer"
chummer.incomplete_skill:
  en: "Left out, with its rating of {rating}: it lacks a name or an attribute"
  fr: "Compétence omise, d’indice {rating} : il lui manque un nom ou un attribut"
chummer.unrated_skill:
  en: "Left out: Chummer gives it a pool of {pool} but no rating, and it cannot be used untrained"
  fr: "Compétence omise : Chummer lui donne une réserve de {pool} mais aucun indice, et elle ne permet pas de se défausser"
chummer.skill_twice:
  en: "Listed twice: the first is kept, and this one, rated {rating}, is left out"
  fr: "Compétence en double : la première est gardée, et celle-ci, d’indice {rating}, est omise"
chummer.incompetent:
  en: "The runner is incompetent at it, but a sheet cannot forbid a skill"
  fr: "Le runner y est incompétent, mais une fiche ne peut pas interdire une compétence"
chummer.power_by_hand:
  en: "It changes a fight, but the save has no figure for it that a sheet can hold: apply it by hand"
  fr: "Ce pouvoir compte en combat, mais la sauvegarde n’en donne aucune valeur qu’une fiche admette : appliquez-le à la main"
chummer.no_pool:
  en: "Chummer gives it no dice, but the sheet rolls it without that penalty"
  fr: "Chummer ne lui donne aucun dé, mais la fiche la lance sans ce malus"
chummer.weapon_skill:
  en: "Left out ({figures}): its category, \"{category}\", gives no skill that the runner can roll"
  fr: "Arme omise ({figures}) : sa catégorie, « {category} », ne donne aucune compétence que le runner puisse lancer"
chummer.weapon_damage:
  en: "Left out ({figures}): its damage is not a figure. Give the damage of its load in the attack"
  fr: "Arme omise ({figures}) : ses dommages ne sont pas chiffrés. Indiquez ceux de sa charge dans l’attaque"
chummer.either_damage:
  en: "It deals Physical or Stun damage, and the sheet has Physical"
  fr: "Elle inflige des dommages physiques ou étourdissants ; la fiche retient les dommages physiques"
chummer.damage_effects:
  en: "The damage is imported, but not its effect {effects}: apply that by hand"
  fr: "Les dommages sont importés, mais pas leur effet {effects} : appliquez-le à la main"
chummer.limb_strength:
  en: "Its damage uses the runner's Strength, where Chummer uses the cyberlimb's"
  fr: "Ses dommages utilisent la Force du runner, alors que Chummer utilise celle du cybermembre"
chummer.reach:
  en: "A sheet has no field for its Reach of {reach}: give it as a modifier"
  fr: "Une fiche n’a pas de champ pour son Allonge de {reach} : indiquez-la comme modificateur"
chummer.long_full_burst:
  en: "Its full burst has {rounds} rounds, but the rules fire the usual number"
  fr: "Son tir automatique compte {rounds} balles, mais les règles en tirent le nombre habituel"
chummer.ammunition:
  en: "Its figures do not count what is loaded: {ammunition}"
  fr: "Ses valeurs ne comptent pas les munitions chargées : {ammunition}"
chummer.capacity:
  en: "A sheet does not count its ammunition: {capacity}"
  fr: "Une fiche ne compte pas ses munitions : {capacity}"
chummer.braced:
  en: "Its recoil compensation is {fixed} on the sheet, and {braced} with a stock or a support in use"
  fr: "Sa compensation de recul est de {fixed} sur la fiche, et de {braced} avec une crosse ou un appui"
chummer.part_by_hand:
  en: "The save gives no figure for \"{part}\": give its dice as a modifier"
  fr: "La sauvegarde ne chiffre pas « {part} » : indiquez ses dés comme modificateur"
chummer.part_unused:
  en: "\"{part}\" adds nothing to the sheet"
  fr: "« {part} » n’ajoute rien à la fiche"
chummer.not_installed:
  en: "\"{part}\" is not installed, so neither it nor its weapons count"
  fr: "La modification « {part} » n’est pas installée : ni elle ni ses armes ne comptent"
chummer.no_tradition:
  en: "The save names no tradition: choose one before casting, since drain depends on it"
  fr: "La sauvegarde n’indique aucune tradition : choisissez-en une avant de lancer un sort, car le Drain en dépend"
chummer.unknown_tradition:
  en: "The rules in force lack the tradition \"{tradition}\": choose another, or add it as a house rule"
  fr: "Les règles en vigueur n’ont pas la tradition « {tradition} » : choisissez-en une autre, ou ajoutez-la en règle maison"
chummer.cannot_cast:
  en: "The spells are imported, but casting them needs Magic and the Spellcasting skill"
  fr: "Les sorts sont importés, mais il faut de la Magie et la compétence Lancement de sorts pour les lancer"
chummer.mystic_adept:
  en: "A mystic adept casts with a Magic of {magic}. The pools follow Chummer's, but Force and drain use the whole rating"
  fr: "Un adepte mystique lance ses sorts avec une Magie de {magic}. Les réserves suivent celles de Chummer, mais la Puissance et le Drain utilisent l’indice entier"
chummer.incomplete_spell:
  en: "Left out: its type, \"{type}\", or its drain, \"{drain}\", cannot be read"
  fr: "Sort omis : son type, « {type} », ou son Drain, « {drain} », est illisible"
chummer.limited_spell:
  en: "It is a limited spell: give its fetish's dice as a modifier against drain"
  fr: "C’est un sort limité : indiquez les dés de son fétiche comme modificateur contre le Drain"
chummer.spell_damage:
  en: "It marks no damage: \"{descriptors}\" and \"{damage}\" do not say how it deals any"
  fr: "Il ne coche aucune case : « {descriptors} » et « {damage} » ne disent pas comment il inflige des dommages"
chummer.no_response:
  en: "The save has no device rating for it: give its Response"
  fr: "La sauvegarde n’a pas son indice d’appareil : indiquez sa Réponse"
chummer.vehicle_skill:
  en: "Its category, \"{category}\", does not say which skill drives it: name one before a driving test"
  fr: "Sa catégorie, « {category} », ne dit pas avec quelle compétence il se pilote : indiquez-en une avant un test de pilotage"
chummer.speed:
  en: "No rule uses its speed, {speed}, or its acceleration, {acceleration}"
  fr: "Aucune règle n’utilise sa vitesse, {speed}, ni son accélération, {acceleration}"
chummer.second_autosoft:
  en: "A sheet holds one autosoft of each kind, so \"{autosoft}\" is left out"
  fr: "Une fiche n’a qu’un autosoft de chaque sorte : « {autosoft} » est omis"
chummer.loose_autosoft:
  en: "This autosoft, rated {rating}, is loaded in no vehicle: add it to those that run it"
  fr: "Cet autosoft, d’indice {rating}, n’est chargé dans aucun véhicule : ajoutez-le à ceux qui l’exécutent"
chummer.item:
  en: "A sheet has no list for it"
  fr: "Une fiche n’a pas de liste pour cet élément"
chummer.rated_item:
  en: "A sheet has no list for it ({figures})"
  fr: "Une fiche n’a pas de liste pour cet élément ({figures})"
chummer.figure:
  en: "A sheet has no field for it: {value}"
  fr: "Une fiche n’a pas de champ pour cette valeur : {value}"
chummer.element:
  en: "A sheet has no field for it"
  fr: "Une fiche n’a pas de champ pour cet élément"
