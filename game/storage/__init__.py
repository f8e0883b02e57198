"""All that is kept between runs: unfinished deals, results and settings. docs/saving.md describes the file."""
