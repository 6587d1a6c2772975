const list = (items: string): string[] => items.split(/\s*\|\s*/);

/** A start, an ending and a trade give 2,400 invented names. */
export const COMPANY_PARTS = [
  list('Bram | Quil | Tarn | Vel | Osk | Fenn | Marl | Dro | Isk | Pell | Hask | Zor | Cald | Wyn | Umb'),
  list(
    'bleton | vara | wick | domer | quist | holt | lowen | brin | mont | dell | vix | moor | gard | lith | sby | tide',
  ),
  list('Labs | Freight | Health | Energy | Robotics | Foods | Studio | Systems | Rail | Instruments'),
] as const;

export const ROLES_BY_DEPARTMENT: Record<string, string[]> = {
  Engineering: list(
    'Backend Engineer | Frontend Engineer | C++ Developer | C# Developer | Site Reliability Engineer | QA Engineer | Security Engineer | R&D Engineer',
  ),
  Data: list('Data Analyst | Data Engineer | Data Scientist | Machine Learning Engineer'),
  Product: list('Product Manager | Product Designer | UX Researcher | Technical Writer'),
  Sales: list('Account Executive | Sales Engineer | Partnerships Manager | Account Manager'),
  Marketing: list('Content Strategist | Marketing Manager | Copywriter | Events Coordinator'),
  Operations: list('Operations Analyst | Buyer | Logistics Planner | Field Technician | Project Manager'),
  Finance: list('Accountant | Financial Controller | Legal Counsel | Risk Analyst'),
  Support: list('Support Specialist | Customer Success Manager | Trainer'),
};

/** Each level's prefix to a title, and its yearly pay in thousands. */
export const LEVELS = [
  { prefix: 'Junior ', pay: 38 },
  { prefix: '', pay: 52 },
  { prefix: '', pay: 58 },
  { prefix: 'Senior ', pay: 72 },
  { prefix: 'Lead ', pay: 86 },
  { prefix: 'Principal ', pay: 104 },
];

export const TEAMS = list(
  'Payments | Search | Platform | Growth | Mobile | Billing | Identity | Marketplace | Fulfilment | Insights | Enterprise | Onboarding | Pricing | Devices | Compliance | New Markets',
);

const cities = (country: string, countryName: string, currency: string, names: string) =>
  list(names).map((city) => ({ city, country, countryName, currency }));

export const CITIES = [
  ...cities('IE', 'Ireland', 'EUR', 'Dublin | Cork'),
  ...cities('DE', 'Germany', 'EUR', 'Berlin | Hamburg | Düsseldorf'),
  ...cities('FR', 'France', 'EUR', 'Paris | Lyon'),
  ...cities('ES', 'Spain', 'EUR', 'Madrid | Málaga'),
  ...cities('NL', 'Netherlands', 'EUR', 'Amsterdam | Utrecht'),
  ...cities('PT', 'Portugal', 'EUR', 'Lisbon | Porto'),
  ...cities('FI', 'Finland', 'EUR', 'Helsinki'),
  ...cities('GB', 'United Kingdom', 'GBP', 'London | Manchester | Edinburgh'),
  ...cities('US', 'United States', 'USD', 'Denver | Chicago | Seattle | Austin | Boston'),
];

export const CURRENCY_SIGNS: Record<string, string> = { EUR: '€', GBP: '£', USD: '$' };

/** Repeats make a type more common. */
export const JOB_TYPES = ['Full-time', 'Full-time', 'Full-time', 'Full-time', 'Part-time', 'Contract'] as const;

export const DUTIES = list(
  'Plan the next steps for | Review and improve | Take charge of | Measure the results of | Write clear notes on | Find the weak spots in | Teach new colleagues about | Simplify',
);

export const SUBJECTS = list(
  'the tools that our customers use each day | our busiest services | the projects of two neighbouring teams | our weekly releases | the reports that guide our plans | our work with suppliers | the launch of our next product',
);

export const BENEFITS = list(
  'Thirty days of paid leave | A yearly budget for courses and books | Hours that fit round your family | A pension that we match | Six months of parental leave | A travel card',
);
