"""The words of the bundled sample, most frequent first in each list."""

from typing import NamedTuple


class Noun(NamedTuple):
    english: str
    english_plural: str
    tigrinya: str
    tigrinya_plural: str
    gender: str


class Adjective(NamedTuple):
    english: str
    masculine: str
    feminine: str
    plural: str


class Verb(NamedTuple):
    english: str
    english_past: str
    perfect: str  # "he did"
    imperfect: str  # "he does"
    takes: str  # the kind of object, or a preposition before a place


def _table(text: str) -> list[list[str]]:
    return [entry.split() for entry in text.split(",")]


def _nouns(text: str) -> list[Noun]:
    return [Noun(*entry) for entry in _table(text)]


NOUNS = {
    "person": _nouns("""
        king kings ንጉስ ነገስታት m, woman women ሰበይቲ ኣንስቲ f, man men ሰብኣይ ሰብኡት m,
        priest priests ካህን ካህናት m, girl girls ጓል ኣዋልድ f, prophet prophets ነብዪ ነብያት m,
        boy boys ወዲ ኣወዳት m, farmer farmers ሓረስታይ ሓረስቶት m, shepherd shepherds ጓሳ ጓሶት m,
        servant servants ባርያ ባሮት m, widow widows መበለት መበለታት f, teacher teachers መምህር መምህራን m,
        soldier soldiers ወተሃደር ወተሃደራት m, trader traders ነጋዳይ ነጋዶ m, guest guests ጋሻ ኣጋይሽ m,
        queen queens ንግስቲ ንግስትታት f, thief thieves ሰራቒ ሰረቕቲ m"""),
    "animal": _nouns("""
        sheep sheep በጊዕ ኣባጊዕ m, cow cows ላም ኣሓ f, horse horses ፈረስ ኣፍራስ m,
        goat goats ጤል ኣጣል f, camel camels ገመል ኣግማል m, donkey donkeys ኣድጊ ኣእዱግ m,
        bull bulls ብዕራይ ኣብዑር m, hen hens ደርሆ ደርሁ f"""),
    "thing": _nouns("""
        jar jars ዕትሮ ዕትሮታት m, cup cups ጽዋእ ጽዋኣት m, sword swords ሰይፊ ኣስያፍ m,
        table tables ጣውላ ጣውላታት m, stick sticks በትሪ ኣባትር f, chair chairs መንበር መናብር m,
        box boxes ሳጹን ሳጹናት m, boat boats ጃልባ ጃልባታት f, lamp lamps ቀንዴል ቀናዲል m"""),
    "building": _nouns("""
        house houses ቤት ኣባይቲ f, wall walls መንደቕ መናድቕ m, tower towers ግምቢ ግምብታት m,
        temple temples መቕደስ መቓድስ m, bridge bridges ድልድል ድልድላት m"""),
    "place": _nouns("""
        town towns ከተማ ከተማታት f, mountain mountains እምባ እምባታት m, river rivers ሩባ ሩባታት m,
        market markets ዕዳጋ ዕዳጋታት m, field fields ግራት ግራውቲ m, country countries ሃገር ሃገራት f,
        desert deserts በረኻ በረኻታት m, valley valleys ስንጭሮ ስንጭሮታት m"""),
}

ADJECTIVES = {
    "person": [
        Adjective(*entry)
        for entry in _table("""
            good ጽቡቕ ጽብቕቲ ጽቡቓት, strong ብርቱዕ ብርትዕቲ ብርቱዓት, poor ድኻ ድኻ ድኻታት,
            rich ሃብታም ሃብታም ሃብታማት, faithful እሙን እምንቲ እሙናት, wicked ክፉእ ክፍእቲ ክፉኣት,
            holy ቅዱስ ቅድስቲ ቅዱሳት, tall ነዊሕ ነዋሕ ነዋሕቲ""")
    ],
    "other": [
        Adjective(*entry)
        for entry in _table("""
            big ዓቢ ዓባይ ዓበይቲ, good ጽቡቕ ጽብቕቲ ጽቡቓት, small ንእሽቶ ንእሽቶ ንኣሽቱ,
            new ሓድሽ ሓዳስ ሓደስቲ, red ቀይሕ ቀያሕ ቀያሕቲ, black ጸሊም ጸላም ጸለምቲ""")
    ],
}

VERBS = [
    Verb(*entry)
    for entry in _table("""
        take took ወሰደ ይወስድ thing, send sent ሰደደ ይሰድድ person, live lived ነበረ ይነብር in,
        build built ሃነጸ ይሃንጽ building, buy bought ዓደገ ይዕድግ animal, know knew ፈለጠ ይፈልጥ person,
        make made ገበረ ይገብር thing, flee fled ሃደመ ይሃድም from, help helped ሓገዘ ይሕግዝ person,
        break broke ሰበረ ይሰብር thing, descend descended ወረደ ይወርድ to, kill killed ቀተለ ይቐትል animal,
        choose chose መረጸ ይመርጽ person, sleep slept ደቀሰ ይድቅስ in, wash washed ሓጸበ ይሓጽብ thing,
        remember remembered ዘከረ ይዝክር person, repair repaired ጸገነ ይጽግን building,
        leave left ገደፈ ይገድፍ place, praise praised ወደሰ ይውድስ person, sing sang ዘመረ ይዝምር in,
        inherit inherited ወረሰ ይወርስ building, slaughter slaughtered ሓረደ ይሓርድ animal,
        curse cursed ረገመ ይረግም person, cross crossed ሰገረ ይሰግር place, return returned መለሰ ይመልስ thing,
        support supported ደገፈ ይድግፍ person, plunder plundered ዘመተ ይዘምት place,
        bow bowed ሰገደ ይሰግድ in, insult insulted ጸረፈ ይጸርፍ person, betray betrayed ጠለመ ይጠልም person""")
]

NAMES = _table("""
    Moses ሙሴ m, David ዳዊት m, Sarah ሳራ f, Abraham ኣብርሃም m, Mary ማርያም f, Joseph ዮሴፍ m,
    Aaron ኣሮን m, Ruth ሩት f, Jacob ያእቆብ m, Solomon ሰሎሞን m, Hannah ሃና f, Samuel ሳሙኤል m,
    Peter ጴጥሮስ m, Esther ኣስቴር f, Daniel ዳንኤል m, John ዮሃንስ m, Rachel ራሄል f, Isaac ይስሃቅ m,
    Paul ጳውሎስ m, Martha ማርታ f, Elijah ኤልያስ m, Jonah ዮናስ m, Leah ልያ f, Noah ኖህ m,
    Thomas ቶማስ m, Deborah ዲቦራ f, Gideon ጊዴዎን m, Simon ስምኦን m, Lydia ልድያ f, Mark ማርቆስ m""")

TIMES = {
    "past": _table("yesterday ትማሊ, then ሽዑ, today ሎሚ, afterwards ድሕሪኡ"),
    "present": _table("now ሕጂ, today ሎሚ, sometimes ሓድሓደ ግዜ"),
    "future": _table("tomorrow ጽባሕ, then ሽዑ, today ሎሚ"),
}

PREPOSITIONS = {"in": "ኣብ", "from": "ካብ", "to": "ናብ", "with": "ምስ"}
NUMBERS = _table("two ክልተ, three ሰለስተ, four ኣርባዕተ, five ሓሙሽተ, seven ሾብዓተ, ten ዓሰርተ")
