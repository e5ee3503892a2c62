import pytest

from grader.audit.pool import Pool


@pytest.fixture(scope="session")
def pool():
    """One worker serves all the scripts, and imports scikit-learn once."""
    pool = Pool(1)
    yield pool
    pool.close()
