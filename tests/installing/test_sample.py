import pytest
import sample as recipe

from battlemat.sample import read_sample
from battlemat.settings import LANGUAGES


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_shipped_sample_is_what_its_recipe_makes(language):
    assert read_sample(language) == recipe.played(language)
