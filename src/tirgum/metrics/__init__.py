"""Translation and language-model scores, on tokens taken as they are."""
