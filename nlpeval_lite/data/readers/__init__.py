"""Readers for users' own files, one module for each format. See docs/reports.md."""

from nlpeval_lite.data.readers.bio import read_bio
from nlpeval_lite.data.readers.conllu import read_conllu
from nlpeval_lite.data.readers.table import read_table
from nlpeval_lite.data.readers.text_file import read_lines
from nlpeval_lite.data.readers.trec import read_qrels, read_run

__all__ = ["read_bio", "read_conllu", "read_lines", "read_qrels", "read_run", "read_table"]
