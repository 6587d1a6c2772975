import { expect, test } from 'vitest';
import { descriptionOf } from './description.ts';
import { htmlToMarkdown } from './html-to-markdown.ts';

test.each([
  ['<h2><b>Role</b></h2><p>One\n  two</p><div><p>&nbsp;</p></div><P>Three', '## Role\n\nOne two\n\nThree'],
  ['a<br>b<br/><br>c', 'a  \nb\n\nc'],
  ['<b> Pay: </b>good, <i>very</i><b></b>', '**Pay:** good, *very*'],
  ['<b>Pay:</b>good', '**Pay:** good'],
  ['<b>one</b><b> two</b>', '**one two**'],
  ['<b>one<p>two</p></b>', '**one**\n\n**two**'],
  [
    'Do:<ul><li><p>a</p></li><li></li><li>b<ol><li>c<li>d</ol></li><li>e</li></ul>End',
    'Do:\n\n- a\n- b\n  1. c\n  2. d\n- e\n\nEnd',
  ],
  ['<p>• a<br>• b</p>', '- a  \n- b'],
  ['<table><tr><th>Hours</th><td>40</td></tr><tr><th>Team</th><td>Data</td></tr></table>', 'Hours 40  \nTeam Data'],
  ['<pre>a\nb</pre>', 'a  \nb'],
  ['<a href="/a(1)?x=1&amp;y=2">Apply <b>now</b></a>', '[Apply **now**](https://acme.example/a%281%29?x=1&y=2)'],
  ['<a href="mailto:jobs@acme.example">Write</a>', '[Write](mailto:jobs@acme.example)'],
  ['R&amp;D, snake_case', 'R&D, snake_case'],
])('%j becomes %j', (html, markdown) => expect(htmlToMarkdown(html, 'https://acme.example/jobs')).toBe(markdown));

test.each([
  ['<script>run()</script><style>p{}</style><svg><text>x</text></svg><!-- c --><img src=x>ok', 'ok'],
  ['&lt;img src=x&gt; &amp;lt;', '\\<img src=x> \\&lt;'],
  ['<a href="javascript:run()">a</a> <a href="data:text/html,x">b</a>', 'a b'],
  ['[a](javascript:run()) *b* `c`', '\\[a\\](javascript:run()) \\*b\\* \\`c\\`'],
  ['Now!<a href="https://acme.example/">go</a>', 'Now! [go](https://acme.example/)'],
  ['<p># one</p><p>---</p>', '\\# one\n\n\\---'],
  ['a\u001b[2Jb', 'a\\[2Jb'],
])('scraped text stays text: %j', (html, markdown) => expect(htmlToMarkdown(html)).toBe(markdown));

test.each([
  [undefined, '&lt;p&gt;R&amp;amp;D&lt;/p&gt;', 'R&D'],
  [undefined, 'One &amp; two\n\nThree', 'One & two\n\nThree'],
  [undefined, '<p> </p>', null],
  ['text', 'a <b> *c*\r\nd', 'a \\<b> \\*c\\*  \nd'],
  ['markdown', '## A\n\n**b** [c](https://acme.example) \\<d>', '## A\n\n**b** [c](https://acme.example) \\<d>'],
  [
    'markdown',
    '\\\\<img> [a](javascript:x) ![b](https://acme.example)\n[c]: data:x',
    '\\\\\\<img> [a]\\(javascript:x) \\![b](https://acme.example)\n[c]\\: data:x',
  ],
])('a description in the format %s, %j, becomes %j', (descriptionFormat, description, markdown) => {
  expect(descriptionOf({ title: 'Cook', description, descriptionFormat }, undefined)).toBe(markdown);
});
