import { redirectReply } from '../handler.ts';
import type { PracticeJob } from '../make-jobs.ts';
import { boardRoutes, type PracticeAts, type PracticeBoard } from './board.ts';
import { page, xmlFields, xmlReply } from './pages.ts';

function toPosition(job: PracticeJob, { alsoIn }: PracticeBoard): string {
  const fields = { id: job.id, subcompany: job.company, office: job.city, name: job.title, createdAt: job.date };
  const offices = `<additionalOffices>${alsoIn ? xmlFields({ office: alsoIn }) : ''}</additionalOffices>`;
  const text = `<jobDescription><name>The role</name><value><![CDATA[${job.description}]]></value></jobDescription>`;
  return `<position>${xmlFields(fields)}${offices}<jobDescriptions>${text}</jobDescriptions></position>`;
}

export const personio: PracticeAts = {
  boardUrl: (slug) => `https://${slug}.jobs.personio.de/`,
  hosts: (boards) => ({
    '*.jobs.personio.de': boardRoutes(
      boards,
      {
        '/xml': (board) =>
          xmlReply(`<workzag-jobs>\n${board.jobs.map((job) => toPosition(job, board)).join('')}</workzag-jobs>`),
      },
      redirectReply('https://www.personio.com/', 307),
    ),
    'www.personio.com': () => page('HR software'),
  }),
};
