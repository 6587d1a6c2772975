import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app.tsx';
import './styles/index.css';

// The server may well be on this machine, where being offline makes no difference.
const always = { networkMode: 'always', retry: false } as const;
const queries = new QueryClient({ defaultOptions: { queries: always, mutations: always } });

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <QueryClientProvider client={queries}>
      <App />
    </QueryClientProvider>
  </StrictMode>,
);
