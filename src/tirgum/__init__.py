"""Statistical machine translation between English and Tigrinya, or any other pair."""
