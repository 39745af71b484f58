"""What friends call an English name. Those that sound like a mutter, as Em does, are left out."""

from voice_narrator.hearing.typed import fold

_TABLE = """
Abigail: Abby | Abraham: Abe | Albert: Bert | Alexander Alexandra Alexandria Alexis: Alex
Alfred: Alfie | Alison Allison: Ali | Amanda: Mandy | Andrew: Andy Drew | Angela: Angie
Anthony Antony Antonio: Tony | Archibald: Archie | Barbara: Barb | Benedict Benjamin: Ben
Bernard: Bernie | Bethany: Beth | Beverley Beverly: Bev | Bradley: Brad | Calvin Callum: Cal
Cameron: Cam | Cassandra: Cassie | Catherine Katharine Katherine Kathryn: Kate Katie Kathy
Caitlin Kaitlyn Katelyn: Kate Katie | Charles Charlotte: Charlie
Christian Christina Christine Christopher: Chris | Clifford: Cliff | Cynthia: Cindy
Daniel: Dan Danny | Daniela Danielle: Dani | David: Dave | Deborah Debra: Deb Debbie | Dominic: Dom
Donald: Don | Dorothy: Dot | Douglas: Doug | Edmund Edward Edwin: Ed Eddie | Eleanor: Ellie
Elijah: Eli | Elisabeth Elizabeth: Liz Lizzie Beth | Eugene: Gene | Florence: Flo
Frances Francesca: Fran | Francis Franklin: Frank | Frederick: Fred Freddie | Gabriel: Gabe
Gabriela Gabriella Gabrielle: Gabby | Geoffrey Jeffrey: Jeff | Georgia Georgina: Georgie
Gerald Jerome: Jerry | Gillian Jillian: Jill | Gregory: Greg | Gwendolyn: Gwen
Harold Harrison: Harry | Isabel Isabella Isabelle Isobel: Izzy Bella | Jacob: Jake
Jacqueline: Jackie | James: Jim Jimmy Jamie | Jasmine: Jas | Jennifer: Jen Jenny
Jessica: Jess Jessie | Joanna Joanne: Jo | John: Johnny | Jonathan: Jon Jonny | Joseph: Joe Joey
Josephine: Jo Josie | Joshua: Josh | Judith: Judy | Julia Julian Julie: Jules | Kathleen: Kathy
Kenneth: Ken Kenny | Kevin: Kev | Kimberley Kimberly: Kim | Laurence Lawrence: Larry
Leonard: Len Leo | Leonardo: Leo | Lillian: Lily | Lucas: Luke
Madeleine Madeline Madison: Maddie | Margaret: Maggie Meg | Matilda: Tilly | Matthew: Matt
Maximilian Maxine Maxwell: Max | Megan Meghan: Meg | Melanie Melissa: Mel | Michael: Mike Mikey
Mitchell: Mitch | Natalie Natalia: Nat | Natasha: Nat Tash | Nathan Nathaniel: Nate
Nicholas Nicolas: Nick | Nicola Nicole: Nicky | Oliver: Ollie | Olivia: Liv | Pamela: Pam
Patricia: Pat Trish | Patrick: Pat Paddy | Penelope: Penny | Peter: Pete | Philip Phillip: Phil
Philippa: Pippa | Randall: Randy | Raymond: Ray | Rebecca: Becky Becca | Richard: Rich Rick Richie
Robert: Rob Bob Robbie | Rodney: Rod | Ronald: Ron | Rosemary: Rosie | Russell: Russ
Samantha Samuel: Sam Sammy | Sandra: Sandy | Sebastian: Seb | Sidney Sydney: Sid | Stanley: Stan
Stephanie: Steph | Stephen Steven: Steve | Stewart Stuart: Stu | Susan Susanna Suzanne: Sue Susie
Teresa Theresa: Tess | Terence: Terry | Theodore: Theo Ted | Thomas: Tom Tommy | Timothy: Tim
Tobias: Toby | Valerie: Val | Victor: Vic | Victoria: Vicky | Vincent: Vince | Virginia: Ginny
Vivian Vivienne: Viv | Walter: Walt | Wesley: Wes | William: Will Bill Billy | Zachary: Zach
Dad: Daddy | Daddy: Dad | Mom: Mommy | Mum: Mummy | Grandma: Granny | Grandpa: Grandad
"""
_ROWS = (row.split(":") for line in _TABLE.strip().splitlines() for row in line.split("|"))
NICKNAMES = {fold(name): tuple(short.split()) for names, short in _ROWS for name in names.split()}


def nicknames_of(name: str) -> tuple[str, ...]:
    return NICKNAMES.get(fold(name), ())
